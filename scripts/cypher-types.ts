// Writes the types of the statements in `cypher/`, for codegen.ts.
import { parametersOf, statement, statementFiles } from '../src/graph/cypher-files.ts';

/** With comments, strings and all that is in brackets blanked out. */
function outlineOf(text: string): string {
  let outline = text.replace(/'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|\/\/.*/g, ' ');
  for (let before = ''; before !== outline; ) {
    before = outline;
    outline = outline.replace(/[([{][^()[\]{}]*[)\]}]/g, ' ');
  }
  return outline;
}

export function columnsOf(name: string): string[] {
  const [, ...returns] = outlineOf(statement(name)).split(/\bRETURN(?: DISTINCT)?\b|(?<=\bSHOW\b.*)\bYIELD\b/);
  const [items] = returns.at(-1)?.split(/\b(?:ORDER BY|SKIP|LIMIT|WHERE)\b/) ?? [];
  return (items?.split(',') ?? []).map((item) => {
    const [, column] = /(?:^|\bAS)\s*(\w+)\s*$/.exec(item) ?? [];
    if (!column) throw new Error(`cypher/${name}.cypher returns a column with no name. Give it one with AS.`);
    return column;
  });
}

const unionOf = (names: string[]): string => names.map((name) => `'${name}'`).join(' | ') || 'never';

export function cypherTypes(): string {
  const lines = statementFiles()
    .filter((name) => !/^(?:migrations|fragments)\//.test(name))
    .map(
      (name) => `  '${name}': { parameters: ${unionOf(parametersOf(name))}; columns: ${unionOf(columnsOf(name))} };`,
    );
  return ['export interface Statements {', ...lines, '}'].join('\n');
}
