import { maxBy, sumBy, uniq } from 'es-toolkit';
import { traitsOf } from '../../language/passage.ts';
import { phrasingOf, saysAllOf } from '../../language/repeats.ts';
import { indexTerms, queryTerms } from '../../language/terms.ts';
import { tellsOfATurningPoint } from './importance.ts';
import {
  dayOf,
  inOrderOfTelling,
  type Lexicon,
  type Material,
  type Rarity,
  type Sentence,
  sentencesIn,
} from './material.ts';

export interface Choice {
  count: number;
  lexicon: Lexicon;
  /** Multiplies a sentence's worth. With 0 it is never chosen. */
  bearing?(sentence: Sentence, terms: string[]): number;
}

interface Weighed extends Sentence {
  terms: string[];
  day: string;
  worth: number;
  /** Falls with each quote from its passage or its day, which spreads the quotes out. */
  turn: number;
}

const FEWEST_WORDS = 4;
/** Makes a sentence of few terms no better for being short. */
const PIVOT = 8;
/** What a word counts for if it is no part of a noun or a name. */
const PLAIN_WORD = 0.35;
/** What is left of a term's weight, and of a passage's and a day's worth, after each quote that has it. */
const SPENT = { term: 0.35, passage: 0.55, day: 0.6 };
/** A quote with less than this share of the first one's score would only be padding. */
const PADDING = 0.08;
const LEANS_BACK =
  /^(?:and|but|or|because|it|its|that|this|these|those|they|their|there|he|she|his|her|which|almost|as)\b/i;
/** At something that the reader can't see. */
const POINTS =
  /^here(?:'s|’s| is| are)\b|\b(?:this|these|that one)\b(?! (?:morning|afternoon|evening|week|weekend|month|year|summer|winter|spring|fall|autumn))/i;
const ADDRESSES = /\b(?:you|your|ya|y'all|thanks?)\b/i;
const GUSHES = /\b(?:glad|grateful|thankful|awesome|amazing|wonderful|great|so (?:\w+)|can't wait|lucky|blessed)\b/i;

/** From 0 to about 3, how well a sentence informs someone who reads it alone. */
export function standingAlone({ text, passage, place }: Sentence): number {
  if (text.split(' ').length < FEWEST_WORDS && indexTerms(text).length < 2 * FEWEST_WORDS) return 0;
  const { asking, personal, deed, timed, counted, names } = traitsOf(text);
  const factors: [boolean, number][] = [
    [asking > 0, passage.role === 'USER' && !passage.speaker ? 0.4 : 0],
    [LEANS_BACK.test(text), 0.5],
    [text.endsWith(':'), 0.3],
    [tellsOfATurningPoint(text), 1.6],
    [timed, 1.3],
    [counted || names > 0, 1.15],
    ...(passage.role
      ? ([
          [passage.role === 'ASSISTANT', 0.35],
          [ADDRESSES.test(text), 0.4],
          [POINTS.test(text), 0.6],
          [GUSHES.test(text), 0.75],
          [personal, 1.3],
          [deed, 1.5],
        ] as [boolean, number][])
      : [[place === 0, 1.3] as [boolean, number]]),
  ];
  return factors.reduce((worth, [holds, factor]) => (holds ? worth * factor : worth), 1);
}

/** The sentences that say most of what these passages are about, and least of the same thing, in the order of telling. */
export function chooseQuotes(passages: Material[], { count, lexicon, bearing }: Choice): Sentence[] {
  let left = passages
    .toSorted(inOrderOfTelling)
    .flatMap(sentencesIn)
    .flatMap((sentence): Weighed | [] => {
      const terms = queryTerms(sentence.text);
      const worth = standingAlone(sentence) * (bearing?.(sentence, terms) ?? 1);
      return worth > 0 ? { ...sentence, terms, worth, turn: 1, day: dayOf(sentence.passage) } : [];
    });
  const weights = termWeights(passages, left, lexicon.rarity);
  const scoreOf = ({ terms, worth }: Weighed): number =>
    (worth * sumBy(terms, (term) => weights.get(term) ?? 0)) / (PIVOT + terms.length) ** 0.75;
  const manyDays = uniq(left.map(({ day }) => day)).length > 1;
  const chosen: Weighed[] = [];
  let bar = 0;
  while (chosen.length < count) {
    const best = maxBy(left, (sentence) => scoreOf(sentence) * sentence.turn);
    if (!best) break;
    bar ||= PADDING * scoreOf(best);
    left = left.filter((other) => other !== best);
    if (chosen.some(({ text }) => saysAllOf(phrasingOf(text), phrasingOf(best.text)))) continue;
    chosen.push(best);
    for (const term of best.terms) weights.set(term, (weights.get(term) ?? 0) * SPENT.term);
    left = left.filter((other) => scoreOf(other) >= bar);
    for (const other of left)
      other.turn *=
        (other.passage === best.passage ? SPENT.passage : 1) * (manyDays && other.day === best.day ? SPENT.day : 1);
  }
  return chosen.sort((a, b) => inOrderOfTelling(a.passage, b.passage) || a.place - b.place);
}

function termWeights(passages: Material[], sentences: Weighed[], rarity: Rarity): Map<string, number> {
  const topical = new Set(passages.flatMap(({ topics }) => topics.flatMap(indexTerms)));
  const uses = new Map<string, number>();
  for (const term of sentences.flatMap(({ terms }) => terms)) uses.set(term, (uses.get(term) ?? 0) + 1);
  return new Map(
    Array.from(uses, ([term, count]) => [
      term,
      Math.log(1 + count) * rarity(term) * (topical.has(term) ? 1 : PLAIN_WORD),
    ]),
  );
}
