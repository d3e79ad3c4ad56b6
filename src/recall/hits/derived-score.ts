import { clamp, sum, sumBy, zip } from 'es-toolkit';
import { type Form, OWNER_PORTRAIT } from '../../domain/dream/derived.ts';
import { DAY_MS } from '../../domain/moment.ts';
import { derivedText } from '../../domain/passages/wording.ts';
import type { Signal } from '../../domain/ranking.ts';
import { isLikely } from '../../language/classifier.ts';
import { indexTerms } from '../../language/terms.ts';
import type { Question } from '../question/question.ts';
import type { Ranking } from '../ranker/rank.ts';
import { type DerivedCandidate, periodFit } from './derived-candidates.ts';

export interface Scored extends DerivedCandidate {
  score: number;
  signals: { signal: Signal; contribution: number }[];
  /** From 0 to 1, how surely it is about what was asked. */
  fit: number;
}

/** The best passages, whose share among a memory's sources shows that it is on their subject. */
const LEADING_PASSAGES = 12;
/** How much of an overview each form is, of a subject and of a time. */
const SUITS: Partial<Record<Form, [subject: number, time: number]>> = {
  THEME: [1, 0],
  PORTRAIT: [1, 0],
  COMMUNITY: [0.6, 0],
  INSIGHT: [0.5, 0],
  DOCUMENT: [0.2, 0.6],
  DAY: [0, 0.8],
  WEEK: [0.1, 1],
  MONTH: [0.1, 1],
};
const HALF_AGE_MS = 30 * DAY_MS;
/** In similarity. */
const BEARING = { none: 0.15, full: 0.55 };

const OF_THE_ASKER = /\b(?:about (?:me|myself|the user)|who am i)\b/i;

/** What a question wants an overview of. A narrow one has a subject too. */
type Focus = 'subject' | 'time' | 'asker';

interface Wording {
  heading: Set<string>;
  title: string[];
  body: Set<string>;
}

/** The shares of the subject's terms that a memory has, and of its title that they make up. */
interface WordMatch {
  body: number;
  heading: number;
  title: number;
}

/** Best first. `terms` are the question's, or for a broad one, those of its subject. */
export function scoreDerived(
  candidates: DerivedCandidate[],
  question: Question,
  ranking: Ranking,
  terms: string[],
): Scored[] {
  const focus = focusOf(question, terms);
  const leading = new Map(ranking.ranked.slice(0, LEADING_PASSAGES).map(({ id }, at) => [id, 1 / (3 + at)]));
  const whole = sum([...leading.values()]) || 1;
  return zip(candidates, wordMatches(candidates, terms))
    .map(([candidate, words]): Scored => {
      const cites = sumBy(candidate.sourceIds, (id) => leading.get(id) ?? 0) / whole;
      const { parts, fit } = weigh(candidate, question, focus, words, cites);
      const signals = parts.flatMap(([signal, contribution]) =>
        contribution > 0 && question.signals.includes(signal) ? { signal, contribution } : [],
      );
      return { ...candidate, signals, fit, score: sumBy(signals, ({ contribution }) => contribution) };
    })
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score || a.memory.id.localeCompare(b.memory.id));
}

function focusOf({ intent, times, query }: Question, terms: string[]): Focus {
  if (!isLikely(intent.broad) || terms.length > 0) return 'subject';
  return times.length === 0 && OF_THE_ASKER.test(query) ? 'asker' : 'time';
}

function wordMatches(candidates: DerivedCandidate[], terms: string[]): WordMatch[] {
  const wordings = candidates.map(
    ({ memory }): Wording => ({
      heading: new Set(indexTerms(memory.title ? (memory.text.split('\n')[0] as string) : '')),
      title: indexTerms(memory.title ?? ''),
      body: new Set(indexTerms(derivedText({ ...memory, ...memory.derivation }))),
    }),
  );
  const rarities = terms.map((term) =>
    Math.log(1 + (1 + wordings.length) / (1 + wordings.filter(({ body }) => body.has(term)).length)),
  );
  const share = (held: Set<string>): number =>
    sumBy(terms, (term, at) => (held.has(term) ? (rarities[at] as number) : 0)) / (sum(rarities) || 1);
  return wordings.map(({ body, heading, title }) => ({
    body: share(body),
    heading: share(heading),
    title: title.filter((term) => terms.includes(term)).length / (title.length || 1),
  }));
}

/** `cites` is the share of the best passages that are among its sources. */
function weigh(
  { memory, similarity }: DerivedCandidate,
  { intent, times, now }: Question,
  focus: Focus,
  words: WordMatch,
  cites: number,
): { parts: [Signal, number][]; fit: number } {
  const { form, since, importance } = memory.derivation;
  const broad = isLikely(intent.broad);
  const period = periodFit(times, since, memory.occurredAt);
  const recent = HALF_AGE_MS / (HALF_AGE_MS + Math.abs(now - memory.occurredAt));
  const suits = broad ? (SUITS[form]?.[Number(focus === 'time')] ?? 0) : 0;
  const isAsker = Number(focus === 'asker' && form === 'PORTRAIT' && memory.title === OWNER_PORTRAIT);
  const hasSubject = Number(focus === 'subject');
  const parts: [Signal, number][] = [
    ['KEYWORD', 3 * words.body + 3 * words.heading + 1.5 * words.title],
    ['VECTOR', (1 + 3 * hasSubject) * Math.max(0, similarity)],
    ['CONTEXT', 2 * suits + 4 * hasSubject * cites + 0.01 * importance],
    ['TIME', 6 * period + (focus === 'time' && times.length === 0 ? 6 : 0.05) * recent],
    ['SELF', 8 * isAsker],
  ];
  const byMeaning = clamp((similarity - BEARING.none) / (BEARING.full - BEARING.none), 0, 1);
  const fits = { subject: Math.max(words.heading, 0.8 * words.body, byMeaning), time: suits, asker: isAsker };
  const inPeriod = broad && times.some(({ loose }) => !loose) ? Math.min(1, 2.5 * period) : 1;
  return { parts, fit: fits[focus] * inPeriod };
}
