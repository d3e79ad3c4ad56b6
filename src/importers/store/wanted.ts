// Turns what a reader gives into documents that the API takes.
import { sumBy, uniq } from 'es-toolkit';
import { LIMITS } from '../../domain/limits.ts';
import { shorten } from '../../domain/text/shorten.ts';
import { digestOf } from '../files/file.ts';
import type { Conversation, Text, Turn } from '../item.ts';
import type { Read } from '../read.ts';
import { partsOf, weightOf } from './sizes.ts';

/** For each file that a document came from, a digest of what it gave. */
export type Sources = Record<string, string>;

/** A document as it should be stored. */
export interface Wanted extends Omit<Conversation, 'kind' | 'turns'> {
  path: string;
  text?: string;
  /** A digest of `text`. */
  content?: string;
  turns?: Turn[];
  sources: Sources;
  /** It dates what tells no date, and is in no digest, so that touching or copying a file changes nothing. */
  fileTime: number;
  weight: number;
  /** It was gathered from all the files that were read, so one that is missing from `sources` has none of it. */
  isGathered?: boolean;
  /** It is the record of a file's facts. */
  holdsFacts?: boolean;
  refused?: string;
}

/** Leaves room for a part's number. */
const LONGEST_KEY = LIMITS.nameLength - 50;
export const PART = '#part-';

/** A long one keeps its start, by which it is listed. */
export function keyOf(key: string): string {
  const whole = key.toWellFormed();
  return whole.length <= LONGEST_KEY ? whole : shorten(whole, LONGEST_KEY - 25) + digestOf(whole);
}

function nameOf(name: string | null | undefined): string | undefined {
  return shorten((name ?? '').toWellFormed().replace(/\s+/g, ' ').trim(), LONGEST_KEY) || undefined;
}

function describe({
  title,
  tags = [],
  occurredAt,
  metadata,
}: Text | Conversation): Pick<Wanted, 'title' | 'tags' | 'occurredAt' | 'metadata'> {
  return {
    title: nameOf(title),
    tags: uniq(tags.flatMap((tag) => nameOf(tag) ?? [])).slice(0, LIMITS.tags),
    occurredAt,
    metadata,
  };
}

const usableParts = (text: string): string[] => partsOf(text.toWellFormed()).filter((part) => part.trim());
const numbered = (key: string, at: number): string => keyOf(key) + (at > 0 ? PART + (at + 1) : '');

/** One for each part, if it is too long for one. */
export function wantedTexts(item: Text, { path, modifiedAt }: Read['file'], timeZone?: string): Wanted[] {
  const described = describe(item);
  return usableParts(item.text).map((text, at) => ({
    ...described,
    key: numbered(item.key, at),
    text,
    content: digestOf(text),
    path,
    sources: { [path]: digestOf([described, text, timeZone]) },
    fileTime: modifiedAt,
    weight: weightOf(text),
  }));
}

export function wantedConversation(item: Conversation, { path, modifiedAt }: Read['file'], sources?: Sources): Wanted {
  const { abandoned, revisedAt, outlivesFile } = item;
  const described = describe(item);
  const turns = item.turns.flatMap((turn) =>
    usableParts(turn.text).map((text, at) => ({
      ...turn,
      key: numbered(turn.key, at),
      text,
      speaker: nameOf(turn.speaker),
      speakerKey: nameOf(turn.speakerKey),
    })),
  );
  return {
    ...described,
    key: keyOf(item.key),
    turns,
    abandoned,
    revisedAt,
    outlivesFile,
    isGathered: sources !== undefined,
    path,
    sources: sources ?? { [path]: digestOf([described, turns.map(digestOf), revisedAt]) },
    fileTime: modifiedAt,
    weight: sumBy(turns, ({ text }) => weightOf(text)),
  };
}
