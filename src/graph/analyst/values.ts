import { mapValues } from 'es-toolkit';
import {
  isDate,
  isDateTime,
  isDuration,
  isLocalDateTime,
  isLocalTime,
  isNode,
  isPath,
  isRelationship,
  isTime,
} from 'neo4j-driver';

const TEMPORAL = [isDate, isDuration, isLocalDateTime, isLocalTime, isTime];

/** What Neo4j answered, in a form that JSON can hold. */
export function toJson(value: unknown): unknown {
  if (typeof value === 'bigint') return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  if (typeof value === 'number') return Number.isFinite(value) ? value : String(value);
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return Array.from(value as unknown[], toJson);
  if (isNode(value)) return { labels: value.labels, properties: toJson(value.properties) };
  if (isRelationship(value)) return { type: value.type, properties: toJson(value.properties) };
  if (isPath(value))
    return toJson([value.start, ...value.segments.flatMap(({ relationship, end }) => [relationship, end])]);
  // ISO 8601 has no place for a zone's name, and milliseconds are how the rest of the API writes a time.
  if (isDateTime(value))
    return String(value)
      .replace(/\[.*/, '')
      .replace(/(\.\d{3})0{6}/, '$1');
  if (TEMPORAL.some((is) => is(value))) return String(value);
  return mapValues({ ...value }, toJson);
}

/** JSON has only floats, and LIMIT takes only an integer. */
export function toParameter(value: unknown): unknown {
  if (Number.isSafeInteger(value)) return BigInt(value as number);
  if (typeof value !== 'object' || value === null) return value;
  return Array.isArray(value) ? value.map(toParameter) : mapValues({ ...value }, toParameter);
}
