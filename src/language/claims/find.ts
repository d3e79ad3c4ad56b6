import { escapeRegExp, uniq } from 'es-toolkit';
import type { Span } from '../../domain/span.ts';
import { SPACED } from '../vocabulary/any-word.ts';

/** What a model changes as it copies: white space, quote marks and Markdown's emphasis. */
const LOOSE = `[\\s"'\`‘’‚“”„«»*]`;
const LOOSE_CHARACTER = new RegExp(LOOSE, 'u');
const SPACED_CHARACTER = new RegExp(SPACED, 'u');
/** More than any passage holds. A much longer one would make too large a pattern. */
const LONGEST_PHRASE = 2000;

export function spansOf(pattern: RegExp, text: string, within: Span = { from: 0, to: text.length }): Span[] {
  return [...text.matchAll(pattern)]
    .map(({ index, 0: match }) => ({ from: index, to: index + match.length }))
    .filter((span) => contains(within, span));
}

function patternOf(phrase: string): string {
  const characters = [...phrase].filter((character) => !LOOSE_CHARACTER.test(character));
  const before = SPACED_CHARACTER.test(characters[0] ?? '') ? `(?<!${SPACED})` : '';
  const after = SPACED_CHARACTER.test(characters.at(-1) ?? '') ? `(?!${SPACED}|\\p{M})` : '';
  return before + characters.map(escapeRegExp).join(`${LOOSE}*`) + after;
}

/** Where a phrase is written, as whole words, whatever its case, spacing and quote marks. */
export function find(phrase: string, text: string, within?: Span): Span[] {
  if (!/[\p{L}\p{N}]/u.test(phrase) || phrase.length > LONGEST_PHRASE) return [];
  const patterns = uniq([phrase, phrase.normalize('NFC'), phrase.normalize('NFD')]).map(patternOf);
  return spansOf(new RegExp(patterns.join('|'), 'giu'), text, within);
}

export function contains(outer: Span, inner: Span): boolean {
  return outer.from <= inner.from && inner.to <= outer.to;
}

export function overlap(one: Span, other: Span): boolean {
  return one.from < other.to && other.from < one.to;
}
