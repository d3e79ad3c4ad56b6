import { clamp } from 'es-toolkit';
import { mannerOf } from '../corpus/manner.ts';

/** What has this or more is never archived. */
export const LASTING = 7;
const DECISION =
  /\b(?:decided|decision|(?:we|i) (?:chose|agreed|settled on|picked|went with|opted)|chosen? .{1,60} over|signed off)\b/i;
const MILESTONE =
  /\b(?:born|died|passed away|married|wedding|divorced?|engaged|pregnant|diagnosed|allergic|surgery|moved to|graduated|promoted|hired|fired|laid off|resigned|retired|launched|deadline|contract)\b/i;
const FACTS: Record<string, number> = {
  allergic_to: 10,
  married_to: 8,
  works_at: 8,
  lives_in: 8,
  born_in: 7,
  founded: 7,
  likes: LASTING,
  dislikes: LASTING,
};
const OTHER_FACTS = 5;
/** What a wholly new statement gains over a twin. */
const SURPRISE = 2;

export const tellsOfATurningPoint = (text: string): boolean => DECISION.test(text) || MILESTONE.test(text);

/** From 1 to 10, by rules. Decisions and lasting traits are at least `LASTING`. */
export function importanceOf(text: string): number {
  const { asking, personal, stance, deed, timed, counted, names } = mannerOf(text);
  const particulars = [personal, deed, timed || counted, names > 0].filter(Boolean).length;
  const plain = 1 + Math.round((1 - asking) * Math.min(3, particulars)) + (MILESTONE.test(text) ? 3 : 0);
  return Math.max(plain, stance || DECISION.test(text) ? LASTING : 1);
}

/** A summary quotes whole passages' worth of likings in passing, so only a decision makes it last. */
export function importanceOfSummary(text: string, least: number): number {
  return Math.max(least, DECISION.test(text) ? LASTING : 1);
}

export function importanceOfFact(predicate: string): number {
  return Object.hasOwn(FACTS, predicate) ? (FACTS[predicate] as number) : OTHER_FACTS;
}

/** Surprise is 1 less the cosine with the nearest neighbour. */
export function withSurprise(importance: number, surprise: number): number {
  return clamp(Math.floor(importance + SURPRISE * surprise), 1, 10);
}
