import { isEqual, uniq } from 'es-toolkit';
import type { Description } from '../../domain/memory.ts';
import { occurrenceOf, occurringAt, parseMoment } from '../../domain/moment.ts';
import { contentHashOf } from '../erase/tombstones.ts';
import type { DocumentInput } from './input.ts';

/** A field that is left out keeps its value, and null clears it. */
function updated<Value>(given: Value | null | undefined, held: Value | undefined): Value | undefined {
  return given === undefined ? held : (given ?? undefined);
}

export function describe(input: DocumentInput, held: Description | undefined, salt: string, now: number): Description {
  const { key, text, occurredAt, metadata } = input;
  const timeZone = input.timeZone ?? held?.timeZone;
  return {
    ...occurrenceOf(
      occurredAt == null ? (held ?? occurringAt(now, timeZone)) : parseMoment('occurredAt', occurredAt, timeZone),
    ),
    title: updated(input.title, held?.title),
    tags: uniq(updated(input.tags, held?.tags) ?? []),
    metadata: updated(metadata == null ? metadata : JSON.stringify(metadata), held?.metadata),
    timeZone,
    contentHash: key != null && text != null ? contentHashOf(salt, key, text) : held?.contentHash,
  };
}

export function sameTags(a: Description, b: Description): boolean {
  return isEqual(a.tags.toSorted(), b.tags.toSorted());
}

/** The order of tags, and of the keys in metadata, means nothing. */
export function sameDescription(a: Description, b: Description): boolean {
  const essence = (description: Description): unknown[] => {
    const { title, timeZone, contentHash, metadata } = description;
    return [title, timeZone, contentHash, occurrenceOf(description), JSON.parse(metadata ?? 'null')];
  };
  return sameTags(a, b) && isEqual(essence(a), essence(b));
}
