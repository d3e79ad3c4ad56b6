import { clamp } from 'es-toolkit';
import { isLikely } from '../../language/classifier.ts';
import { statementKindOf, traitsOf } from '../../language/passage.ts';
import { builtIn } from '../../language/predicates/built-in.ts';
import { sentencesOf } from '../../language/sentences.ts';

/** What has this or more is never archived. */
export const LASTING = 7;
const MILESTONE =
  /\b(?:born|died|passed away|married|wedding|divorced?|engaged|pregnant|diagnosed|allergic|surgery|moved to|graduated|promoted|hired|fired|laid off|resigned|retired|launched|deadline|contract)\b/i;
const OTHER_FACTS = 5;
/** What a wholly new statement gains over a twin. */
const SURPRISE = 2;

const isDecision = (text: string): boolean =>
  sentencesOf(text).some((sentence) => isLikely(statementKindOf([sentence]).decision));

export const tellsOfATurningPoint = (text: string): boolean => isDecision(text) || MILESTONE.test(text);

/** From 1 to 10, by rules. Decisions and lasting traits are at least `LASTING`. */
export function importanceOf(text: string): number {
  const { asking, personal, lasting, deed, timed, counted, names } = traitsOf(text);
  const particulars = [personal, deed, timed || counted, names > 0].filter(Boolean).length;
  const plain = 1 + Math.round((1 - asking) * Math.min(3, particulars)) + (MILESTONE.test(text) ? 3 : 0);
  return Math.max(plain, isLikely(lasting) ? LASTING : 1);
}

/** A summary quotes whole passages' worth of likings in passing, so only a decision makes it last. */
export function importanceOfSummary(text: string, least: number): number {
  return Math.max(least, isDecision(text) ? LASTING : 1);
}

export function importanceOfFact(predicate: string): number {
  return builtIn(predicate)?.importance ?? OTHER_FACTS;
}

/** Surprise is 1 less the cosine with the nearest neighbour. */
export function withSurprise(importance: number, surprise: number): number {
  return clamp(Math.floor(importance + SURPRISE * surprise), 1, 10);
}
