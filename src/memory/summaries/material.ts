import type { Memory } from '../../domain/memory.ts';
import { formatOccurrence, type Occurrence } from '../../domain/moment.ts';
import { sentencesOf } from '../../language/sentences.ts';
import { excerptOf } from '../extraction/excerpt.ts';

/** A passage as a dream reads it. */
export interface Material extends Memory {
  /** The nouns and names in it. */
  topics: string[];
}

/** From 0 up, how rare a term is in the space. */
export type Rarity = (term: string) => number;

/** What the whole space shows of its words. */
export interface Lexicon {
  rarity: Rarity;
  speakers: string[];
}

export interface Sentence {
  text: string;
  passage: Material;
  /** Its number in the passage. */
  place: number;
}

/** Such as a transcript's "[laughs for a while]". A link has its address after it, or two brackets. */
const ASIDE = /(?<!\[)\[(?:[^\s[\]]+ ){2,60}[^\s[\]]+\](?![(\]])/g;
const HEADING_OR_TABLE = /^[ \t]*(?:#{1,6} |\|).*/gm;
const BULLET = /^(?:[-*•]|\d+[.)])\s+/;
const OPENER =
  /^(?:(?:oh|wow|well|yeah|yep|yup|yes|sure|ok|okay|so|anyways?|also|plus|btw|by the way|actually|honestly|thanks|hey|hi|guess what)(?:,? \p{Lu}\p{Ll}+)?[,!:]\s+)+/iu;

/** Its own prose, without what it quotes or recalls, and without code. */
export function proseOf(memory: Memory): string {
  const { text } = excerptOf({ memory, before: [] });
  return text.replace(ASIDE, '').replace(HEADING_OR_TABLE, '');
}

/** Without the words that only open a turn. */
export function sentencesIn(passage: Material): Sentence[] {
  return sentencesOf(proseOf(passage))
    .map((written) => written.replace(/\s+/g, ' ').trim().replace(BULLET, '').replace(OPENER, ''))
    .filter(Boolean)
    .map((text, place) => ({ text, passage, place }));
}

/** The author's local date, to the day at most. */
export function dayOf(occurrence: Occurrence): string {
  return formatOccurrence(occurrence).replace(/ .*/, '');
}

export function inOrderOfTelling(a: Memory, b: Memory): number {
  if (a.occurredAt !== b.occurredAt) return a.occurredAt - b.occurredAt;
  if (a.documentId === b.documentId) return a.position < b.position ? -1 : Number(a.position > b.position);
  return a.recordedAt - b.recordedAt || (a.text < b.text ? -1 : 1);
}
