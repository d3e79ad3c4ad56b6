import { Command, Option } from 'commander';
import {
  CancelDreamDocument,
  type DreamPhase,
  DreamProgressDocument,
  type DreamStateFragment,
  DreamsDocument,
  DreamWritingsDocument,
  StartDreamDocument,
} from '../client/generated.ts';
import { dreamLines, progressShower, reportLines } from './dream-report.ts';
import { addCommonOptions, type CommonFlags, clientFor, type Environment, wholeNumber } from './options.ts';
import { printAside, printResult } from './output.ts';

interface Flags extends CommonFlags {
  phase?: string;
  seconds?: number;
  tokens?: number;
  follow?: string;
  cancel?: string;
  list?: boolean;
}

type Client = ReturnType<typeof clientFor>;

const TITLES_SHOWN = 3;

export function dreamCommand(environment: Environment): Command {
  const instead = (flags: string, meaning: string, ...others: string[]): Option =>
    new Option(flags, meaning).conflicts(['phase', 'seconds', 'tokens', ...others]);
  const command = new Command('dream')
    .description('consolidate the space now, and show the progress')
    .addOption(new Option('--phase <phase>', 'only upkeep (nrem), or only writing (rem)').choices(['nrem', 'rem']))
    .option('--seconds <count>', "how long it may work, in place of the server's budget", wholeNumber)
    .option('--tokens <count>', 'what it may spend on the language model', wholeNumber)
    .addOption(instead('--follow <id>', 'start none, and show this one', 'cancel', 'list'))
    .addOption(instead('--cancel <id>', 'stop this one; what it has written stays', 'list'))
    .addOption(instead('--list', 'list the latest dreams'))
    .addHelpText(
      'after',
      '\nExamples:\n  reverie dream\n  reverie dream --seconds 60 --tokens 0\n  reverie dream --list',
    );
  return addCommonOptions(command).action(async (flags: Flags) => {
    const client = clientFor(flags, environment);
    if (flags.list) {
      const { dreams } = await client.request(DreamsDocument, {});
      return printResult(flags.json, dreams, () => dreamLines(dreams));
    }
    if (flags.cancel !== undefined) {
      const { cancelDream } = await client.request(CancelDreamDocument, { id: flags.cancel });
      return printResult(flags.json, cancelDream, () => dreamLines([cancelDream]));
    }
    const dream = await follow(client, flags.follow ?? (await start(client, flags)));
    const written = await client.request(DreamWritingsDocument, { id: dream.id, limit: TITLES_SHOWN });
    printResult(flags.json, dream, () => reportLines(dream, written));
    if (dream.state !== 'SUCCEEDED') process.exitCode = 1;
  });
}

async function start({ request }: Client, { phase, seconds, tokens }: Flags): Promise<string> {
  const phases = (phase ? [phase.toUpperCase()] : ['NREM', 'REM']) as DreamPhase[];
  const { id } = (await request(StartDreamDocument, { phases, seconds, tokens })).startDream;
  printAside(`Dream ${id}. It goes on if you leave; --cancel stops it.`);
  return id;
}

async function follow(client: Client, id: string): Promise<DreamStateFragment> {
  // Loaded here, so that the other commands start quickly.
  const { subscribe } = await import('../client/subscribe.ts');
  const show = progressShower(process.stderr);
  let latest: DreamStateFragment | undefined;
  for await (const { dreamProgress } of subscribe(client, DreamProgressDocument, { id })) {
    latest = dreamProgress;
    show(latest);
  }
  return latest as DreamStateFragment;
}
