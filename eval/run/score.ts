import { meanBy, uniq } from 'es-toolkit';
import { citationOf } from '../../src/domain/citation.ts';
import { digestOf, type Question, rivalsOf } from '../suite/format.ts';
import type { Answer } from './ask.ts';

export type Measure =
  | 'candidates'
  | 'first'
  | 'recall@2'
  | 'recall@5'
  | 'recall@10'
  | 'context'
  | 'covered'
  | 'aheadOfRivals'
  | 'unsureOfAnswerable'
  | 'unsureOfUnanswerable'
  | 'unsureOfForeign'
  | 'leaked';

/** Each from 0 to 1. A measure that doesn't apply to the question is absent. */
export type Scores = Partial<Record<Measure, number>>;

export interface Answers {
  ranked: Answer;
  /** At the largest limit. */
  wide?: Answer;
  /** At the default limit and token budget, with `context`. */
  packed?: Answer;
}

/** Stored text is quoted, so only a citation starts a line with a bracket. */
const CITATION = /^\[.*?\]/gm;
const ID = /\[[\da-f]{8}\]/g;

export function itemOf({ memory: { id, kind, turnKey, document } }: Answer['hits'][number]): string {
  return kind === 'PASSAGE' ? (turnKey ?? document?.key ?? id) : id;
}

/** A turn or a text takes one place, however many passages it has. Any other memory takes a place and earns nothing. */
export function itemsOf(hits: Answer['hits']): string[] {
  return uniq(hits.map(itemOf));
}

function citedHits({ hits, context }: Answer): Answer['hits'] {
  const citations: string[] = context?.match(CITATION) ?? [];
  return hits.filter(({ memory }) => citations.includes(citationOf(memory.id)));
}

/** The measures of an order of items. */
export function orderScores(question: Question, items: string[]): Scores {
  const gold = uniq(question.gold).map(digestOf);
  const rivals = rivalsOf(question).map(digestOf);
  const leader = items.find((key) => gold.includes(key) || rivals.includes(key));
  return {
    first: Number(gold.includes(items[0] ?? '')),
    'recall@2': shareIn(question, items.slice(0, 2)),
    'recall@5': shareIn(question, items.slice(0, 5)),
    'recall@10': shareIn(question, items.slice(0, 10)),
    ...(rivals.length > 0 && { aheadOfRivals: Number(leader !== undefined && gold.includes(leader)) }),
  };
}

function shareIn({ gold }: Question, items: string[]): number {
  return meanBy(uniq(gold), (id) => Number(items.includes(digestOf(id))));
}

function goldScores(question: Question, { ranked, wide, packed }: Answers): Scores {
  return {
    ...orderScores(question, itemsOf(ranked.hits)),
    unsureOfAnswerable: Number(ranked.lowConfidence),
    ...(wide && { candidates: shareIn(question, itemsOf(wide.hits)) }),
    ...(packed && { context: shareIn(question, itemsOf(citedHits(packed))) }),
  };
}

/** Ids are left out, since a random one can hold a forbidden number by chance. */
function leaks(forbidden: string[], answers: Answers): boolean {
  const shown = [answers.ranked, answers.wide, answers.packed]
    .flatMap((answer) =>
      answer ? [answer.context?.replace(ID, ''), ...answer.hits.map(({ memory }) => memory.text)] : [],
    )
    .join('\n')
    .toLowerCase();
  return forbidden.some((text) => shown.includes(text.toLowerCase()));
}

export function score(question: Question, answers: Answers): Scores {
  const { gold, expected = [], forbidden = [] } = question;
  const context = answers.packed?.context?.toLowerCase();
  return {
    ...(context !== undefined &&
      expected.length > 0 && { covered: meanBy(expected, (text) => Number(context.includes(text.toLowerCase()))) }),
    ...(gold.length > 0
      ? goldScores(question, answers)
      : { unsureOfUnanswerable: Number(answers.ranked.lowConfidence) }),
    ...(forbidden.length > 0 && { leaked: Number(leaks(forbidden, answers)) }),
  };
}
