import { readFileSync } from 'node:fs';
import { memoize } from 'es-toolkit';
import { packageFile } from '../domain/package-file.ts';

/** The text of `cypher/NAME.cypher`, with each `<<fragments/OTHER>>` in it replaced by that file's. */
export const statement: (name: string) => string = memoize((name: string): string =>
  readFileSync(packageFile('cypher', `${name}.cypher`), 'utf8').replace(/<<(fragments\/[\w-]+)>>/g, (_, other) =>
    statement(other),
  ),
);
