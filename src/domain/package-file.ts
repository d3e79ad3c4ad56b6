import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const root = dirname(createRequire(import.meta.url).resolve('reverie/package.json'));

/** The path of a file that ships in the package, the same from the sources as from the build. */
export function packageFile(...path: string[]): string {
  return join(root, ...path);
}
