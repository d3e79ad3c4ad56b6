import { readdirSync, readFileSync } from 'node:fs';
import { memoize, uniq } from 'es-toolkit';
import { packageFile } from '../domain/package-file.ts';

/** The text of `cypher/NAME.cypher`, with each `<<fragments/OTHER>>` in it replaced by that file's. */
export const statement: (name: string) => string = memoize((name: string): string =>
  readFileSync(packageFile('cypher', `${name}.cypher`), 'utf8').replace(/<<(fragments\/[\w-]+)>>/g, (_, other) =>
    statement(other),
  ),
);

export const isWrite: (name: string) => boolean = memoize((name: string): boolean =>
  /\b(?:CREATE|MERGE|SET|REMOVE|DELETE)\b/.test(statement(name).replace(/\/\/.*/g, '')),
);

const PARAMETER = /\$(\w+)/g;

const packed: (name: string) => { text: string; needs: string[] } = memoize((name: string) => ({
  text: statement(name).replace(PARAMETER, '$$given.$1'),
  needs: uniq(Array.from(statement(name).matchAll(PARAMETER), ([, parameter]) => parameter as string)),
}));

/**
 * What to send for a statement. Its parameters travel in one map, since Neo4j would otherwise plan it again for each mix of
 * nulls, empty lists and full ones among them.
 */
export function request(name: string, parameters: object = {}): [text: string, parameters: object] {
  const { text, needs } = packed(name);
  const missing = needs.find((parameter) => (parameters as Record<string, unknown>)[parameter] === undefined);
  if (missing) throw new Error(`The statement ${name} was given no ${missing}.`);
  return [text, { given: parameters }];
}

/** Has Neo4j plan a statement, and keep the plan, without running it. */
export function explanation(name: string): [text: string, parameters: object] {
  return [`EXPLAIN ${packed(name).text}`, { given: {} }];
}

/** The labels, relationship types and property keys in all statements. Some keys of plain maps are among the last. */
export function namesInStatements(): Record<'labels' | 'types' | 'properties', string[]> {
  const files = readdirSync(packageFile('cypher'), { recursive: true, encoding: 'utf8' }).filter((file) =>
    file.endsWith('.cypher'),
  );
  const text = files
    .map((file) => statement(file.replace('.cypher', '')))
    .join('\n')
    .replace(/\/\/.*/g, '');
  const all = (pattern: RegExp): string[] => uniq(text.match(pattern) ?? []);
  return {
    labels: all(/(?<=[:|&!])[A-Z][a-z]\w*/g),
    types: all(/(?<=[:|])[A-Z_]{2,}\b/g),
    properties: all(/(?<=\.)[a-z]\w*\b(?![.]\w+\(|\()|\b[a-z]\w*(?=: )/g),
  };
}
