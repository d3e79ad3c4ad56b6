import { Argument, Command, Option } from 'commander';
import { everyNode, everyPage, type Nodes, type Page, type Stretch } from '../client/pages.ts';
import { ReverieError } from '../domain/errors.ts';
import type { SettingName } from '../settings/definitions.ts';
import { AFTER, type Input, type Inputs, limitOf, OFFSET, type ValuesOf } from './inputs.ts';
import { addCommonOptions, type Client, type CommonFlags, clientFor, type Environment } from './options.ts';
import { type Columns, listOf, printNote, printResult } from './output.ts';
import type { Line } from './style.ts';

export type CommandMaker = (environment: Environment) => Command;

interface Usage<Given extends Inputs> {
  name: string;
  aliases?: string[];
  summary: string;
  /** Each as it is typed after `reverie`. */
  examples: string[];
  /** Under the names that the API has for them, so that they can be passed on whole. */
  inputs: Given;
  /** It is about the whole server, and takes no `--space`. */
  spaceless?: boolean;
}

interface Behaviour<Values, Result> {
  run(values: Values, client: Client, flags: CommonFlags): Promise<Result>;
  /** What `--json` prints, if not the whole result. */
  json?(result: Result): unknown;
  show(result: Result, values: Values, client: Client): Line[];
  /** For standard error, unless `--json` is given. */
  notes?(result: Result, values: Values): (string | false | null | undefined)[];
  failed?(result: Result, values: Values): boolean;
}

const LISTED = 50;

/** A command that asks the server, and prints its answer as text or as JSON. */
export function command<Given extends Inputs, Result>(
  spec: Usage<Given> & Behaviour<ValuesOf<Given>, Result>,
): CommandMaker {
  return action(spec, async (values, client, flags) => {
    const result = await spec.run(values, client, flags);
    printResult(flags.json, spec.json ? spec.json(result) : result, () => spec.show(result, values, client));
    if (!flags.json) for (const note of spec.notes?.(result, values) ?? []) if (note) printNote(note);
    if (spec.failed?.(result, values)) process.exitCode = 1;
  });
}

/** A command that does its own printing. */
export function action<Given extends Inputs>(
  { name, aliases = [], summary, examples, inputs, spaceless }: Usage<Given>,
  act: (values: ValuesOf<Given>, client: Client, flags: CommonFlags) => Promise<void>,
): CommandMaker {
  return (environment) => {
    const made = withExamples(new Command(name).aliases(aliases).description(summary), examples);
    const readers = Object.entries(inputs).map(([key, input]) => ({ key, input, read: declare(made, input) }));
    const settings: SettingName[] = spaceless ? ['url', 'key'] : ['url', 'space', 'key'];
    return addCommonOptions(made, settings).action(async () => {
      const flags = made.opts<CommonFlags>();
      const client = await clientFor(flags, environment);
      const values: Record<string, unknown> = {};
      for (const { key, input, read } of readers)
        values[key] = input.finish ? await input.finish(read() as never) : read();
      await act(values as ValuesOf<Given>, client, flags);
    });
  };
}

interface Table<Item> {
  columns: Columns<Item>;
  /** What is said in place of an empty table. */
  none: string;
}

export const tableOr = <Item>(items: Item[], { columns, none }: Table<Item>): Line[] =>
  items.length > 0 ? listOf(items, columns) : [none];

/** A command that prints a table, as long as `--limit` allows. */
export function listCommand<Given extends Inputs, Item>(
  spec: Usage<Given> & { read(values: ValuesOf<Given>, page: Page, client: Client): Promise<Item[]> } & Table<Item>,
): CommandMaker {
  const inputs = { ...spec.inputs, limit: limitOf('rows', LISTED), offset: OFFSET };
  return action({ ...spec, inputs }, async (given, client, { json }) => {
    const { limit, offset, ...values } = given as Page;
    const read = (page: Page): Promise<Item[]> => spec.read(values as ValuesOf<Given>, page, client);
    const found = await everyPage(read, { offset, limit: limit + 1 });
    const items = found.slice(0, limit);
    printResult(json, items, () => tableOr(items, spec));
    if (found.length > limit) printNote(`there are more. Raise --limit, or give --offset ${offset + limit}.`);
  });
}

/** The same for a list that is paged by cursor. */
export function cursorListCommand<Given extends Inputs, Item>(
  spec: Usage<Given> & {
    read(values: ValuesOf<Given>, stretch: Stretch, client: Client): Promise<Nodes<Item>>;
  } & Table<Item>,
): CommandMaker {
  const inputs = { ...spec.inputs, first: limitOf('rows', LISTED), after: AFTER };
  return action({ ...spec, inputs }, async (given, client, { json }) => {
    const { first, after, ...values } = given as Stretch;
    const read = (stretch: Stretch): Promise<Nodes<Item>> => spec.read(values as ValuesOf<Given>, stretch, client);
    const { nodes, pageInfo } = await everyNode(read, { first, after });
    printResult(json, nodes, () => tableOr(nodes, spec));
    noteMore(pageInfo);
  });
}

export function noteMore({ hasNextPage, endCursor }: Nodes<unknown>['pageInfo']): void {
  if (hasNextPage) printNote(`there are more. Raise --limit, or give --after ${endCursor}`);
}

/** A noun and its verbs. The noun alone, or its plural, runs the first verb. */
export function group(
  { name, aliases = [], summary, examples }: Omit<Usage<Inputs>, 'inputs'>,
  verbs: CommandMaker[],
): CommandMaker {
  return (environment) => {
    const made = withExamples(new Command(name).aliases(aliases).description(summary), examples);
    for (const [at, verb] of verbs.entries()) made.addCommand(verb(environment), { isDefault: at === 0 });
    return made;
  };
}

export function withExamples(command: Command, examples: string[]): Command {
  const lines = examples.map((example) => `  ${example.includes('reverie ') ? '' : 'reverie '}${example}`);
  return command.addHelpText('after', `\nExample${lines.length > 1 ? 's' : ''}:\n${lines.join('\n')}`);
}

/** For the fields that answer null. */
export function found<Thing>(thing: Thing | null | undefined, what: string, listedBy: string): Thing {
  if (thing != null) return thing;
  throw new ReverieError('NOT_FOUND', `This space has no ${what}. "reverie ${listedBy}" lists what it has.`);
}

/** Adds it to the command, and gives a way to read its value once the line is parsed. */
function declare(command: Command, { syntax, meaning, mandatory, fallback, parse }: Input<unknown>): () => unknown {
  const declared = syntax.startsWith('-') ? new Option(syntax, meaning) : new Argument(syntax, meaning);
  if (parse) declared.argParser(parse as (text: string) => never);
  if (fallback !== undefined) declared.default(fallback, String(fallback).toLowerCase());
  if (declared instanceof Option) {
    command.addOption(declared.makeOptionMandatory(mandatory ?? false));
    return () => command.getOptionValue(declared.attributeName());
  }
  const place = command.registeredArguments.length;
  command.addArgument(declared);
  return () => command.processedArgs[place];
}
