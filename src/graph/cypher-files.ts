import { readdirSync, readFileSync } from 'node:fs';
import { memoize, uniq } from 'es-toolkit';
import { packageFile } from '../domain/package-file.ts';

export const PARAMETER: RegExp = /\$(\w+)/g;

/** The text of `cypher/NAME.cypher`, with each `<<fragments/OTHER>>` in it replaced by that file's. */
export const statement: (name: string) => string = memoize((name: string): string =>
  readFileSync(packageFile('cypher', `${name}.cypher`), 'utf8').replace(/<<(fragments\/[\w-]+)>>/g, (_, other) =>
    statement(other),
  ),
);

export const withoutComments = (text: string): string => text.replace(/\/\/.*/g, '');

export function parametersOf(name: string): string[] {
  return uniq(Array.from(withoutComments(statement(name)).matchAll(PARAMETER), ([, found]) => found as string));
}

/** Their names, fragments and migrations among them. */
export function statementFiles(): string[] {
  return readdirSync(packageFile('cypher'), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.cypher'))
    .map((file) => file.replaceAll('\\', '/').replace('.cypher', ''))
    .sort();
}
