// Erased content is recognised by salted hashes, so that sending it again under its key doesn't bring it back.
import { createHmac } from 'node:crypto';
import type { Cut, PassageContent } from './memory.ts';
import type { Occurrence } from './moment.ts';
import { headingsWrittenIn } from './passages/wording.ts';
import { sentencesOf, withoutSpace } from './text/sentences.ts';

export interface Tombstone {
  /** Where it applies: a document's text, or one turn. For a text erased whole, its content hash. */
  scope: string;
  /** Of the erased words, without white space. Absent for a text erased whole. */
  hash?: string;
  length?: number;
}

export type TurnIdentity = Pick<PassageContent, 'turnKey' | 'speaker' | 'role'> & { statedTime?: Occurrence };

const DOCUMENT_PREFIX = 10;

const hashOf = (secret: string, ...parts: unknown[]): string =>
  createHmac('sha256', secret).update(JSON.stringify(parts)).digest('base64url');

export function contentHashOf(salt: string, documentKey: string, text: string): string {
  return hashOf(salt, 'content', documentKey, withoutSpace(text));
}

/** A turn with no key is known by who said it and when. The time is the local one, which needs no time zone to compare. */
export function scopeOf(
  salt: string,
  documentKey: string,
  { turnKey, speaker, role, statedTime }: TurnIdentity,
): string {
  const localTime = statedTime && statedTime.occurredAt + statedTime.utcOffsetMinutes * 60_000;
  const document = hashOf(salt, 'document', documentKey).slice(0, DOCUMENT_PREFIX);
  return document + hashOf(salt, 'scope', documentKey, turnKey ?? (role && [speaker, role, localTime]));
}

/** Sorts one document's scopes onto 64 shelves, so that a write reads only a little of what was erased there. */
export function shelfOf(scope: string): string {
  return scope.slice(0, DOCUMENT_PREFIX + 1);
}

export function tombstoneOf(scope: string, text: string): Tombstone {
  const words = withoutSpace(text);
  return { scope, hash: hashOf(scope, words), length: words.length };
}

/** Takes erased runs of sentences out of a text's passages, wherever an edit has moved them or the cuts around them. */
export function strikeErased(cuts: Cut[], scope: string, tombstones: Tombstone[]): Cut[] {
  const sentences = cuts.map(({ text }) => sentencesOf(text));
  const erased = erasedAmong(sentences.flat().map(withoutSpace), scope, tombstones);
  const goneHeadings = new Set<string>();
  let at = 0;
  const remainders = cuts.map((cut, place) => {
    const text = (sentences[place] ?? []).filter(() => !erased.has(at++)).join('');
    const remainder = { ...cut, text: text.trimEnd() };
    const stillWritten = headingsWrittenIn(remainder);
    for (const heading of headingsWrittenIn(cut)) if (!stillWritten.includes(heading)) goneHeadings.add(heading);
    return remainder;
  });
  return remainders
    .filter(({ text }) => text)
    .map((cut) => ({ ...cut, headings: cut.headings.filter((heading) => !goneHeadings.has(heading)) }));
}

/** Hashes only the runs that have an erased length. White space goes with the sentence before it. */
function erasedAmong(sentences: string[], scope: string, tombstones: Tombstone[]): Set<number> {
  const hashes = new Set(tombstones.map(({ hash }) => hash));
  const lengths = new Set(tombstones.flatMap(({ length }) => length ?? []));
  const words = sentences.join('');
  const endingAt = new Map<number, number>();
  let offset = 0;
  const starts = sentences.map(({ length }, at) => {
    offset += length;
    endingAt.set(offset, at);
    return offset - length;
  });
  const erased = new Set<number>();
  for (const [first, start] of starts.entries()) {
    for (const length of sentences[first] ? lengths : []) {
      const last = endingAt.get(start + length);
      if (last === undefined || !hashes.has(hashOf(scope, words.slice(start, start + length)))) continue;
      for (let at = first; at <= last; at++) erased.add(at);
    }
  }
  return erased;
}
