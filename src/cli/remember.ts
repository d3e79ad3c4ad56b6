import { Command } from 'commander';
import { RememberDocument } from '../client/generated.ts';
import { addCommonOptions, type CommonFlags, clientFor, type Environment, repeated } from './options.ts';
import { printAside, printResult } from './output.ts';
import { readStandardInput } from './standard-input.ts';

interface Flags extends CommonFlags {
  documentKey?: string;
  title?: string;
  tag?: string[];
  occurredAt?: string;
  timeZone?: string;
  evenIfErased?: boolean;
}

const OUTCOMES = {
  CREATED: 'Remembered',
  UPDATED: 'Updated',
  UNCHANGED: 'Already remembered',
  ERASED: 'Not stored: this content was erased under this key. --even-if-erased stores it again.',
};

export function rememberCommand(environment: Environment): Command {
  const command = new Command('remember')
    .description('store a note, a Markdown page or source code')
    .argument('[text...]', 'the text; with none, it is read from standard input')
    .option('--document-key <key>', 'your own name for it; sending the same one again replaces the text')
    .option('--title <title>', 'its title')
    .option('--tag <tag>', 'a tag; repeat for more', repeated)
    .option('--occurred-at <moment>', 'when it was written, such as 2021-03-08; now by default')
    .option('--time-zone <zone>', 'an IANA name, for a moment with no offset')
    .option('--even-if-erased', 'store it though it was erased under this key')
    .showHelpAfterError('Text that starts with a dash goes after "--".')
    .addHelpText(
      'after',
      '\nExamples:\n  reverie remember "The spare key is under the blue flowerpot"\n  reverie remember --document-key boat.md --tag boats < boat.md',
    );
  return addCommonOptions(command).action(async (words: string[], flags: Flags) => {
    const { request } = clientFor(flags, environment);
    const { documentKey: key, title, tag: tags, occurredAt, timeZone } = flags;
    const text = words.length > 0 && words.join() !== '-' ? words.join(' ') : await readStandardInput('text');
    const [result] = (
      await request(RememberDocument, {
        documents: [{ key, title, text, tags, occurredAt, timeZone }],
        evenIfErased: flags.evenIfErased,
      })
    ).remember;
    if (!flags.json) for (const notice of result?.notices ?? []) printAside(`Note: ${notice}`);
    printResult(flags.json, result, () => [
      [result && OUTCOMES[result.outcome], result?.document?.id].join(' ').trim(),
    ]);
  });
}
