import { Command } from 'commander';
import { TimelineDocument, type TimelineQuery } from '../client/generated.ts';
import { factLines } from './facts.ts';
import { addCommonOptions, type CommonFlags, clientFor, type Environment, wholeNumber } from './options.ts';
import { printAside, printResult } from './output.ts';

interface Flags extends CommonFlags {
  predicate?: string;
  validAt?: string;
  knownAt?: string;
  timeZone?: string;
  includeExpired?: boolean;
  newestFirst?: boolean;
  evidence?: boolean;
  limit: number;
}

type Fact = TimelineQuery['timeline']['nodes'][number];

export function timelineCommand(environment: Environment): Command {
  const command = new Command('timeline')
    .description("show an entity's facts in order of time")
    .argument('[name...]', 'a name, an alias or an id; "me" for the owner; nothing for the whole space')
    .option('--predicate <name>', 'only facts of this kind, such as works_at')
    .option('--valid-at <moment>', 'only what was true then')
    .option('--known-at <moment>', 'what was believed then')
    .option('--time-zone <zone>', 'an IANA name, for moments with no offset')
    .option('--include-expired', 'also beliefs that were given up')
    .option('--newest-first', 'begin with the latest')
    .option('--evidence', 'quote the words that state each fact')
    .option('--limit <count>', 'the most facts to show', wholeNumber, 100)
    .addHelpText('after', '\nExamples:\n  reverie timeline Priya\n  reverie timeline Priya --valid-at 2022 --evidence');
  return addCommonOptions(command).action(async (words: string[], flags: Flags) => {
    const {
      predicate,
      validAt,
      knownAt,
      timeZone,
      includeExpired = false,
      newestFirst = false,
      evidence = false,
    } = flags;
    const entity = words.length > 0 ? words.join(' ') : undefined;
    const view = { entity, predicate, validAt, knownAt, timeZone, includeExpired, newestFirst };
    const { timeline, status } = await clientFor(flags, environment).request(TimelineDocument, {
      ...view,
      first: flags.limit,
      evidence,
    });
    const { nodes, pageInfo } = timeline;
    printResult(flags.json, timeline, () =>
      nodes.length === 0
        ? ['No facts were found.']
        : factLines(nodes).flatMap((line, at) => [line, ...quotesOf(nodes[at])]),
    );
    if (status.pendingJobs > 0 && !flags.json)
      printAside('Note: recent writes are still being read, so more facts may follow.');
    if (pageInfo.hasNextPage && !flags.json) printAside('Note: there are more. Raise --limit, or narrow the timeline.');
  });
}

function quotesOf(fact: Fact | undefined): string[] {
  return (fact?.evidence ?? []).map(
    ({ quote, memory }) => `    ${memory.occurredAt.split('T')[0]} "${quote.replace(/\s+/g, ' ')}"`,
  );
}
