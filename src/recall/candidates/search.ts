import { intersection, noop } from 'es-toolkit';
import { ReverieError } from '../../domain/errors.ts';
import type { Candidate, Signal } from '../../domain/ranking.ts';
import { type CorpusHead, openingOf } from '../../graph/corpus.ts';
import { MOST_TERMS } from '../../graph/keywords.ts';
import type { LinkedFact } from '../../graph/links.ts';
import { isLikely } from '../../language/classifier.ts';
import { liesIn } from '../../language/dates/stretch.ts';
import { intentOf } from '../../language/question.ts';
import { emphasise } from '../../memory/corpus/emphasis.ts';
import { Matches } from '../../memory/corpus/matches.ts';
import { reciprocalRanks, type Scores } from '../../memory/corpus/scores.ts';
import { asSpoken, type Named, speakersNamed } from '../../memory/corpus/speakers.ts';
import type { View } from '../../memory/corpus/view.ts';
import type { Engine } from '../../memory/engine.ts';
import { REBUILD_VECTORS } from '../../memory/indexing/jobs.ts';
import type { Question } from '../question/question.ts';
import { factsNamedBy } from './named-facts.ts';
import { openView } from './open.ts';
import { VectorSearch } from './vector-search.ts';

/** What the sources of one recall's candidates share. */
export interface Search {
  engine: Engine;
  question: Question;
  /** The question's. If it has neither KEYWORD nor VECTOR, they are added, for the others to start from. */
  signals: Signal[];
  head: CorpusHead;
  view: View;
  matches: Matches;
  meaning: VectorSearch;
  /** The query as it is embedded. */
  spoken: string;
  /** The nearest to that, best first, if VECTOR is among the signals. */
  similar: Scores;
  /** Empty unless LINK is among the signals. */
  namedFacts: Promise<LinkedFact[]>;
  speakers: Named;
  notices: string[];
  /** The work that each signal has done so far. */
  spentMs: Partial<Record<Signal, number>>;
}

const DIRECT: Signal[] = ['KEYWORD', 'VECTOR'];
/** How far down the query's own list is read. Only its head gives candidates. */
export const SIMILAR_READ = 400;
const LATIN = /\p{Script=Latin}{2}/u;

/** Undefined if there is no such space. The query is embedded while the space is being read. */
export async function beginSearch(engine: Engine, question: Question): Promise<Search | undefined> {
  const signals =
    intersection(question.signals, DIRECT).length > 0 ? question.signals : [...DIRECT, ...question.signals];
  const opening = openingOf(engine.graph, question.space, REBUILD_VECTORS);
  const meaning = new VectorSearch(engine, question, opening);
  const startedAt = performance.now();
  const { space, query, filter, depth } = question;
  const terms = question.terms.slice(0, MOST_TERMS);
  const nearest = async (text: string): Promise<Candidate[]> =>
    signals.includes('VECTOR') ? await meaning.nearest(text, filter, Math.max(depth, SIMILAR_READ)) : [];
  // The speakers seldom change, so those that are already in memory give the wording a head start.
  const held = engine.corpora.peek(space)?.view(filter);
  const expected = held ? asSpoken(query, speakersNamed(held, terms)) : query;
  const early = nearest(expected);
  const namedFacts = opening.then((head) =>
    head && signals.includes('LINK') ? factsNamedBy(engine.graph, question, head) : [],
  );
  // LINK awaits it, unless the recall fails first.
  namedFacts.catch(noop);
  const [opened, vectorMs] = await Promise.all([
    opening.then((head) => head && openView(engine, { ...question, terms }, head, early)),
    early.then(() => performance.now() - startedAt),
  ]);
  if (!opened) return undefined;
  const { head, view, notices } = opened;
  if (question.terms.length > MOST_TERMS)
    notices.push(`KEYWORD used the first ${MOST_TERMS} of the query's ${question.terms.length} distinct terms.`);
  const speakers = speakersNamed(view, terms);
  const spoken = asSpoken(query, speakers);
  const similar = await (spoken === expected ? early : nearest(spoken));
  // Where nothing was said in a period, as among articles, its name is a keyword like any other.
  const times = signals.includes('TIME') ? question.times : [];
  const dated = times.filter((time) => view.touching(time).some(({ occurredAt }) => liesIn(time, occurredAt)));
  const vector = await meaning.forClassifiers(spoken);
  const intent = vector ? intentOf(question.query, vector) : question.intent;
  const frame = { speakers, dateWords: dated.map(({ words }) => words), request: isLikely(intent.request) };
  const matchingAt = performance.now();
  const matches = new Matches(view, emphasise(view, terms, frame));
  const spentMs = { VECTOR: vectorMs, KEYWORD: performance.now() - matchingAt };
  return {
    engine,
    question: { ...question, intent },
    signals,
    head,
    view,
    matches,
    meaning,
    spoken,
    similar: inView({ view }, similar),
    namedFacts,
    speakers,
    notices,
    spentMs,
  };
}

/** Does a signal's work, if it is among those that run. */
export async function forSignal<Result>(
  { signals, spentMs }: Search,
  signal: Signal,
  work: () => Result | Promise<Result>,
): Promise<Result | undefined> {
  if (!signals.includes(signal)) return undefined;
  const startedAt = performance.now();
  const result = await work();
  spentMs[signal] = (spentMs[signal] ?? 0) + performance.now() - startedAt;
  return result;
}

/** A model that fails costs a recall only what it would have added. The notice says what that is. */
export async function unlessUnavailable<Result>(
  { notices }: Search,
  notice: string,
  work: () => Promise<Result>,
): Promise<Result | undefined> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof ReverieError)) throw error;
    notices.push(`${notice} ${error.message}`);
    return undefined;
  }
}

/** An English model finds all text in another script alike. */
export const goesByMeaning = ({ signals, question }: Pick<Search, 'signals' | 'question'>): boolean =>
  signals.includes('VECTOR') && LATIN.test(question.query);

/** A store's list, less what has been written or erased since the view was taken. */
export function inView({ view }: Pick<Search, 'view'>, candidates: Candidate[]): Scores {
  const scores: Scores = new Map();
  for (const { id, score } of candidates) {
    const entry = view.find(id);
    if (entry) scores.set(entry, score);
  }
  return scores;
}

export function ranksOf(search: Search, candidates: Candidate[]): Scores {
  return reciprocalRanks(inView(search, candidates), search.question.depth);
}
