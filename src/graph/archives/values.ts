import { mapValues } from 'es-toolkit';
import { isDateTime } from 'neo4j-driver';
import type { Properties, Value } from '../../domain/archive/format.ts';
import { dateTime } from '../graph.ts';

/** From a driver that gives integers as bigints. */
function written(value: unknown): unknown {
  if (typeof value === 'bigint') return Number(value);
  if (typeof value === 'number') return Number.isInteger(value) ? { float: value } : value;
  if (value instanceof Int8Array) return { bytes: Buffer.from(value).toString('base64') };
  if (Array.isArray(value)) return value.map(written);
  return isDateTime(value as object)
    ? { time: (value as { toStandardDate(): Date }).toStandardDate().toISOString() }
    : value;
}

function read(value: Value): unknown {
  if (typeof value === 'number') return Number.isSafeInteger(value) ? BigInt(value) : value;
  if (typeof value !== 'object') return value;
  if (Array.isArray(value)) return value.map(read);
  if ('bytes' in value) return new Int8Array(Buffer.from(value.bytes, 'base64'));
  return 'time' in value ? dateTime(Date.parse(value.time)) : value.float;
}

export function toArchive(properties: Record<string, unknown>): Properties {
  return mapValues(properties, written) as Properties;
}

export function fromArchive(properties: Properties): Record<string, unknown> {
  return mapValues(properties, read);
}
