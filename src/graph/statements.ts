import { memoize, uniq } from 'es-toolkit';
import { PARAMETER, parametersOf, statement, statementFiles, withoutComments } from './cypher-files.ts';
import type { Statements } from './generated.ts';

export type StatementName = keyof Statements;

/** Null is a value, where undefined would be a parameter that is missing. */
export type Given<Name extends StatementName> = Record<Statements[Name]['parameters'], NonNullable<unknown> | null>;
type CallOf<Name extends StatementName> = [Statements[Name]['parameters']] extends [never]
  ? [name: Name]
  : [name: Name, parameters: Given<Name>];

export type ColumnOf<Name extends StatementName> = Statements[Name]['columns'];

/** The statements that return a column for each of a row's fields. */
type Returning<Row> = {
  [Name in StatementName]: keyof Row extends Statements[Name]['columns'] ? Name : never;
}[StatementName];

/** Such a statement's name, and its parameters. */
export type Call<Row = unknown> = { [Name in StatementName]: CallOf<Name> }[Returning<Row>];

export const isWrite: (name: StatementName) => boolean = memoize((name: StatementName): boolean =>
  /\b(?:CREATE|MERGE|SET|REMOVE|DELETE)\b/.test(withoutComments(statement(name))),
);

const packed: (name: StatementName) => { text: string; needs: string[] } = memoize((name: StatementName) => ({
  text: statement(name).replace(PARAMETER, '$$given.$1'),
  needs: parametersOf(name),
}));

/**
 * What to send for a statement. Its parameters travel in one map, since Neo4j would otherwise plan it again for each mix of
 * nulls, empty lists and full ones among them.
 */
export function request(name: StatementName, parameters: object = {}): [text: string, parameters: object] {
  const { text, needs } = packed(name);
  const missing = needs.find((parameter) => (parameters as Record<string, unknown>)[parameter] === undefined);
  if (missing) throw new Error(`The statement ${name} was given no ${missing}.`);
  return [text, { given: parameters }];
}

/** Has Neo4j plan a statement, and keep the plan, without running it. */
export function explanation(name: StatementName): [text: string, parameters: object] {
  return [`EXPLAIN ${packed(name).text}`, { given: {} }];
}

/** The labels, relationship types and property keys in all statements. Some keys of plain maps are among the last. */
export function namesInStatements(): Record<'labels' | 'types' | 'properties', string[]> {
  const text = withoutComments(statementFiles().map(statement).join('\n'));
  const all = (pattern: RegExp): string[] => uniq(text.match(pattern) ?? []);
  return {
    labels: all(/(?<=[:|&!])[A-Z][a-z]\w*/g),
    types: all(/(?<=[:|])[A-Z_]{2,}\b/g),
    properties: all(/(?<=\.)[a-z]\w*\b(?![.]\w+\(|\()|\b[a-z]\w*(?=: )/g),
  };
}
