// Erased content is recognised by salted hashes, so that sending it again under its key doesn't bring it back.

import { createHmac } from 'node:crypto';
import { groupBy, memoize, uniq } from 'es-toolkit';
import type { Cut, PassageContent } from '../../domain/memory.ts';
import type { Occurrence } from '../../domain/moment.ts';
import { lostHeadings } from '../../domain/passages/wording.ts';
import { DOCUMENT_PREFIX, type Tombstone } from '../../domain/tombstone.ts';
import { piecesOf, withoutSpace } from '../../language/sentences.ts';
import { namesIn, type Spellings, sizeOfSpelling } from './spellings.ts';

export type TurnIdentity = Pick<PassageContent, 'turnKey' | 'speaker' | 'role'> & { statedTime?: Occurrence };

/** A shorter one, such as "No.", recurs by chance, so it is struck only where it has its lines to itself. */
const SHORTEST_TELLING_RUN = 12;
/** These are telling however short they are. */
const FIGURE_OR_THREE_WORDS = /\d|\S\s+\S+\s+\S/;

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
  const document = prefixOf(salt, documentKey);
  return document + hashOf(salt, 'scope', documentKey, turnKey ?? (role && [speaker, role, localTime]));
}

/** Where the names apply that were erased from a document. */
export function nameScopeOf(salt: string, documentKey: string): string {
  return prefixOf(salt, documentKey) + hashOf(salt, 'names', documentKey);
}

function prefixOf(salt: string, documentKey: string): string {
  return hashOf(salt, 'document', documentKey).slice(0, DOCUMENT_PREFIX);
}

export const saltedDigest =
  (salt: string) =>
  (text: string): string =>
    createHmac('sha256', salt).update(text).digest('hex');

/** Has one scope's tombstones hold in another too. */
export const linkOf = (scope: string, target: string): Tombstone => ({ scope, hash: target });

export function tombstonesOfNames(scope: string, kind: 'ERASED' | 'SPARED', spellings: string[]): Tombstone[] {
  return spellings.map((spelling) => ({
    scope,
    hash: hashOf(scope, kind, spelling),
    length: sizeOfSpelling(spelling),
  }));
}

/** Undefined if there are none. */
export function spellingsIn(tombstones: Tombstone[]): Spellings | undefined {
  const names = tombstones.filter(({ length }) => length);
  const hashes = new Set(names.map(({ hash }) => hash));
  const scopes = uniq(names.map(({ scope }) => scope));
  const kindOf: Spellings['kindOf'] = (spelling) =>
    (['ERASED', 'SPARED'] as const).find((kind) => scopes.some((scope) => hashes.has(hashOf(scope, kind, spelling))));
  const sizes = uniq(names.map(({ length }) => length as number)).sort((a, b) => b - a);
  return names.length > 0 ? { sizes, kindOf: memoize(kindOf) } : undefined;
}

export function tombstoneOf(scope: string, text: string): Tombstone {
  const words = withoutSpace(text);
  return { scope, hash: hashOf(scope, words), length: words.length };
}

/**
 * Takes erased runs of sentences out of a text's passages, wherever an edit has moved them or the cuts around them, and
 * the sentences that hold an erased name. What can't be edited, a turn with no key, is compared by whole passages:
 * anything else that it matched would be new words.
 */
export function strikeErased(cuts: Cut[], tombstones: Tombstone[], editable: boolean = true, names?: Spellings): Cut[] {
  const pieces = cuts.map(({ text }) => (editable ? piecesOf(text) : [text]));
  const erased = new Set([
    ...Object.entries(groupBy(tombstones, ({ scope }) => scope)).flatMap(([scope, own]) => [
      ...erasedAmong(pieces, scope, own),
    ]),
    ...(names && editable ? naming(pieces, names) : []),
  ]);
  let at = 0;
  const remainders = cuts.map((cut, place) => ({
    ...cut,
    text: (pieces[place] ?? [])
      .filter(() => !erased.has(at++))
      .join('')
      .trimEnd(),
  }));
  const gone = lostHeadings(cuts, remainders);
  return remainders
    .filter(({ text }) => text)
    .map((cut) => ({ ...cut, headings: cut.headings.filter((heading) => !gone.has(heading)) }));
}

/** A name may be wrapped onto a second line. */
function naming(pieces: string[][], names: Spellings): number[] {
  let place = 0;
  return pieces.flatMap((some) => {
    const spans = namesIn(some.join(''), names, false);
    let end = 0;
    return some.flatMap(({ length }) => {
      end += length;
      place++;
      return spans.some(({ from, to }) => from < end && to > end - length) ? place - 1 : [];
    });
  });
}

/** Hashes only the runs that have an erased length. White space goes with the sentence before it. */
function erasedAmong(pieces: string[][], scope: string, tombstones: Tombstone[]): Set<number> {
  const written = pieces.flat();
  const sentences = written.map(withoutSpace);
  const endsLine = pieces.flatMap((some) => some.map((piece, at) => at === some.length - 1 || /[\r\n]$/.test(piece)));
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
  const isErased = (first: number, last: number, run: string): boolean => {
    const hasOwnLines = (endsLine[first - 1] ?? true) && endsLine[last] === true;
    const isTelling = run.length >= SHORTEST_TELLING_RUN || FIGURE_OR_THREE_WORDS.test(written[first] as string);
    return (isTelling || hasOwnLines) && hashes.has(hashOf(scope, run));
  };
  const erased = new Set<number>();
  for (const [first, start] of starts.entries()) {
    for (const length of sentences[first] ? lengths : []) {
      const last = endingAt.get(start + length);
      if (last === undefined || !isErased(first, last, words.slice(start, start + length))) continue;
      for (let at = first; at <= last; at++) erased.add(at);
    }
  }
  return erased;
}
