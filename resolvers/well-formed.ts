import { isPlainObject } from 'es-toolkit';

const KEY_FIELD = /^keys?$|Keys?$/;
const HALF_A_PAIR = /\p{Surrogate}/gu;
/** Anything deeper is past a limit, and is refused by the check that names it. */
const DEEPEST = 500;

/**
 * Mends text that was cut through an emoji, which Neo4j can't store. In a key the half keeps its number, so that two keys
 * which differ only in it stay two.
 */
export function wellFormed<Value>(value: Value, isKey: boolean = false, depth: number = 0): Value {
  if (depth > DEEPEST) return value;
  if (typeof value === 'string' && !value.isWellFormed())
    return value.replace(HALF_A_PAIR, (half) => `\ufffd${isKey ? half.charCodeAt(0).toString(16) : ''}`) as Value;
  if (Array.isArray(value)) return value.map((item) => wellFormed(item, isKey, depth + 1)) as Value;
  if (!isPlainObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([field, inner]) => [
      field.toWellFormed(),
      wellFormed(inner, isKey || KEY_FIELD.test(field), depth + 1),
    ]),
  ) as Value;
}
