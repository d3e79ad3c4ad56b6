import { badInput } from './errors.ts';

export const DEFAULT_SPACE = 'default';
export const SPACE_NAME: RegExp = /^[\x21-\x7e]{1,200}$/;
export const SPACE_NAME_RULE = '1 to 200 visible ASCII characters, without spaces';

export function readSpaceName(given: unknown): string {
  if (given === undefined) return DEFAULT_SPACE;
  if (typeof given === 'string' && SPACE_NAME.test(given)) return given;
  throw badInput(`Reverie-Space must be ${SPACE_NAME_RULE}. Correct it, or leave it out to use "${DEFAULT_SPACE}".`);
}
