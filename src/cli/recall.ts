import { Command, InvalidArgumentError, Option } from 'commander';
import { type Effort, RecallDocument, type RecallQuery } from '../client/generated.ts';
import { factLines, factWords } from './facts.ts';
import { addCommonOptions, type CommonFlags, clientFor, type Environment, repeated, wholeNumber } from './options.ts';
import { printAside, printResult } from './output.ts';

interface Flags extends CommonFlags {
  limit: number;
  effort: string;
  task?: string;
  minConfidence?: number;
  tag?: string[];
  category?: string[];
  occurredFrom?: string;
  occurredBefore?: string;
  validAt?: string;
  knownAt?: string;
  timeZone?: string;
  context?: boolean;
}

type Recall = RecallQuery['recall'];

const FACTS_SHOWN = 5;
/** A signal that gave a hit less of its score than this isn't named. */
const LEAST_SHARE = 0.1;

function chance(text: string): number {
  if (!/^(?:0?\.\d+|0|1(?:\.0+)?)$/.test(text))
    throw new InvalidArgumentError('Give a number from 0 to 1, such as 0.5.');
  return Number(text);
}

export function recallCommand(environment: Environment): Command {
  const command = new Command('recall')
    .description('find what best answers a question')
    .argument('<question...>', 'plain words')
    .option('--limit <count>', 'the most hits to show', wholeNumber, 10)
    .addOption(
      new Option('--effort <effort>', 'how hard to look').choices(['fast', 'balanced', 'deep']).default('balanced'),
    )
    .option('--task <words>', 'what you are doing, to find what you have said about yourself that bears on it')
    .option('--min-confidence <chance>', 'drop hits below this, from 0 to 1', chance)
    .option('--tag <tag>', 'only documents with this tag; repeat to require more', repeated)
    .option('--category <name>', 'only passages in this category; repeat to allow more', repeated)
    .option('--occurred-from <moment>', 'only what was written from then on')
    .option('--occurred-before <moment>', 'only what was written before then')
    .option('--valid-at <moment>', 'facts as they held then, and nothing written later')
    .option('--known-at <moment>', 'only what was stored by then, as it was then')
    .option('--time-zone <zone>', 'an IANA name, for dates in the question and moments with no offset')
    .option('--context', 'print the hits as cited text for a prompt')
    .addHelpText(
      'after',
      '\nExamples:\n  reverie recall "where is the spare key?"\n  reverie recall --tag boats --known-at 2024-06 "mooring fee"',
    );
  return addCommonOptions(command).action(async (words: string[], flags: Flags) => {
    const { limit, tag: tags, occurredFrom, occurredBefore, validAt, knownAt, timeZone, json, context = false } = flags;
    const effort = flags.effort.toUpperCase() as Effort;
    const input = {
      query: words.join(' '),
      task: flags.task,
      minConfidence: flags.minConfidence,
      limit,
      effort,
      validAt,
      knownAt,
      timeZone,
      filter: { tags, categories: flags.category, occurredFrom, occurredBefore },
    };
    const { recall } = await clientFor(flags, environment).request(RecallDocument, { input, withContext: context });
    const parts = [factLines(recall.facts.slice(0, FACTS_SHOWN)).join('\n'), ...recall.hits.map(describeHit)];
    printResult(json, recall, () => [recall.context ?? (parts.filter(Boolean).join('\n\n') || 'Nothing was found.')]);
    if (json) return;
    if (recall.lowConfidence && recall.hits.length > 0)
      printAside('Note: these are the nearest memories, but none of them may hold the answer.');
    for (const notice of recall.notices) printAside(`Note: ${notice}`);
  });
}

function describeHit({
  rank,
  score,
  signals,
  outdated,
  memory: { kind, text, speaker, occurredAt, document },
}: Recall['hits'][number]): string {
  const foundBy = signals
    .filter(({ contribution }) => contribution >= LEAST_SHARE * score)
    .map(({ signal }) => signal.toLowerCase())
    .join(' + ');
  const details = [
    occurredAt.split('T')[0],
    kind === 'PASSAGE' ? speaker : kind.toLowerCase(),
    document?.title ?? document?.key,
    foundBy,
  ];
  const heading = `${rank}. ${details.filter(Boolean).join(' · ')}`;
  return [heading, text.replace(/^(?=.)/gm, '   '), ...outdated.map(describeOutdated)].join('\n');
}

/** Further left than any stored text can stand. */
function describeOutdated({ reason, quote, fact, successors }: Recall['hits'][number]['outdated'][number]): string {
  const what = fact ? `${factWords(fact)}, ${fact.period}` : quote;
  const instead = successors.length > 0 ? `. Replaced by ${successors.map(factWords).join(' and ')}` : '';
  return ` ! ${reason === 'ENDED' ? 'Outdated' : 'Retracted'}: ${`${what}${instead}`.replace(/\s+/g, ' ')}`;
}
