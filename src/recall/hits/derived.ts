import { difference, intersection } from 'es-toolkit';
import type { MemoryKind } from '../../domain/memory.ts';
import { MOST_TERMS } from '../../graph/keywords.ts';
import { isLikely } from '../../language/classifier.ts';
import { subjectOf } from '../../language/overview.ts';
import type { Question } from '../question/question.ts';
import type { Ranking } from '../ranker/rank.ts';
import { derivedCandidates } from './derived-candidates.ts';
import { type Scored, scoreDerived } from './derived-score.ts';
import type { Hit } from './passages.ts';

const OVERVIEWS: MemoryKind[] = ['SUMMARY', 'INSIGHT'];
const CONCLUSIONS: MemoryKind[] = ['INSIGHT', 'ANSWER'];
const DERIVED: MemoryKind[] = ['SUMMARY', 'INSIGHT', 'ANSWER', 'PROPOSITION'];
const FEWEST_CANDIDATES = 20;
/** What it takes to come before the passages. A narrow question lets in only what all but restates it. */
const TO_LEAD = { fit: 0.6, fitIfNarrow: 0.98, shareOfBest: 0.75, most: 3, sharedSources: 0.5 };
/** Keeps a derived hit's score just clear of its neighbour's. */
const MARGIN = 1.01;

type Unranked = Omit<Hit, 'rank'>;

/** Joins what dreams wrote to the passages. A few lead on a broad question; the rest come only if the filter asks for them. */
export async function withDerived(ranking: Ranking, passages: Hit[], limit: number): Promise<Hit[]> {
  const { question } = ranking.search;
  const { kinds, asked } = kindsFor(question);
  if (kinds.length === 0) return passages;
  const { query, times } = question;
  const broad = isLikely(question.intent.broad);
  const dateWords = times.map(({ words }) => words);
  const terms = (broad ? subjectOf(query, dateWords) : question.terms).slice(0, MOST_TERMS);
  const count = Math.max(FEWEST_CANDIDATES, asked ? limit : 0);
  const candidates = await derivedCandidates(ranking.search, { kinds, terms, count });
  const scored = scoreDerived(candidates, question, ranking, terms);

  const welcome = broad || asked;
  const room = Math.min(welcome ? TO_LEAD.most : 1, Math.ceil(limit / 3));
  const leading = asked && passages.length === 0 ? [] : leadersAmong(scored, room, welcome);
  const trailing = asked ? difference(scored, leading) : [];
  return joined(leading, passages, trailing).slice(0, limit);
}

/** `asked` if the filter wants them. Otherwise they are only offered. */
function kindsFor({ filter, intent, effort }: Question): { kinds: MemoryKind[]; asked: boolean } {
  if (filter.kinds) return { kinds: intersection(filter.kinds, [...DERIVED, 'LESSON']), asked: true };
  if (filter.states.includes('ARCHIVED')) return { kinds: DERIVED, asked: true };
  if (isLikely(intent.broad)) return { kinds: OVERVIEWS, asked: false };
  return { kinds: effort === 'DEEP' ? CONCLUSIONS : [], asked: false };
}

/** The two kinds of score have different scales, so the derived ones are stretched to keep the list in order. */
function joined(leading: Scored[], passages: Hit[], trailing: Scored[]): Hit[] {
  const [first, last] = [passages[0]?.score ?? 0, passages.at(-1)?.score ?? Number.POSITIVE_INFINITY];
  const lift = Math.max(1, (MARGIN * first) / (leading.at(-1)?.score ?? 1));
  const drop = Math.min(1, last / MARGIN / (trailing[0]?.score ?? 1));
  const hits = [
    ...leading.map((one) => hitOf(one, lift, passages[0]?.confidence)),
    ...passages,
    ...trailing.map((one) => hitOf(one, drop)),
  ];
  let confidence = 1;
  return hits.map((hit, at) => {
    confidence = Math.min(confidence, hit.confidence);
    return { ...hit, confidence, rank: at + 1 };
  });
}

function leadersAmong(scored: Scored[], room: number, welcome: boolean): Scored[] {
  const fitting = scored.filter(({ fit }) => fit >= (welcome ? TO_LEAD.fit : TO_LEAD.fitIfNarrow));
  const leaders: Scored[] = [];
  for (const one of fitting.filter(({ score }) => score >= TO_LEAD.shareOfBest * (fitting[0]?.score ?? 0))) {
    const cited = leaders.flatMap(({ sourceIds }) => sourceIds);
    if (
      leaders.length < room &&
      intersection(one.sourceIds, cited).length <= TO_LEAD.sharedSources * one.sourceIds.length
    )
      leaders.push(one);
  }
  return leaders;
}

function hitOf({ memory, score, signals, fit }: Scored, factor: number, leastConfidence: number = 0): Unranked {
  return {
    memory,
    score: score * factor,
    signals: signals.map(({ signal, contribution }) => ({ signal, contribution: contribution * factor })),
    confidence: Math.max(leastConfidence, 0.9 * fit),
  };
}
