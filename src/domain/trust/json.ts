import { isPlainObject } from 'es-toolkit';

/** `mask` is also told the name of a value's field, which may be what gives it away. */
export function maskJson(value: unknown, mask: (text: string, field?: string) => string, field?: string): unknown {
  if (typeof value === 'string') return mask(value, field);
  if (Array.isArray(value)) return value.map((item) => maskJson(item, mask, field));
  if (!isPlainObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([name, inner]) => [mask(name), maskJson(inner, mask, name)]));
}
