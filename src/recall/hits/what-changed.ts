import { compact, sortBy, uniq } from 'es-toolkit';
import { NEVER } from '../../domain/moment.ts';
import type { CitedReplacement } from '../../domain/replacement.ts';
import { replacementsIn } from '../../graph/replacements.ts';
import { isLikely } from '../../language/classifier.ts';
import { subjectOf } from '../../language/overview.ts';
import { intentOf } from '../../language/question.ts';
import { coverageOf } from '../../language/statements.ts';
import { viewOf } from '../../memory/facts/as-of.ts';
import { cite } from '../../memory/replacements/cite.ts';
import type { Search } from '../candidates/search.ts';
import { confirmed, type Unranked, withLeads } from './passages.ts';

const MOST_READ = 200;
const LEAST_COVERAGE = 0.2;
/** A word that gives a question of one word this chance of asking for changes is no part of its subject. */
const ASKS_FOR_CHANGES = 0.2;

/** For a question such as "what's changed since March?", the changes lead: the new statements, then those that they replaced. */
export async function withChanges(search: Search, hits: Unranked[]): Promise<Unranked[] | undefined> {
  const { intent, signals } = search.question;
  const found = isLikely(intent.changes) ? await changesAsked(search) : [];
  const ids = uniq(
    [...found.map(({ later }) => later), ...found.map(({ earlier }) => earlier)].map(({ memory }) => memory.id),
  );
  const passages = await confirmed(search, ids);
  const [first, ...others] = compact(ids.map((id) => passages.get(id)));
  if (!first) return undefined;
  const score = hits[0]?.score ?? 1;
  const signal = signals.includes('TIME') ? 'TIME' : (signals[0] ?? 'TIME');
  const lead = {
    ...first,
    score,
    signals: [{ signal, contribution: score }],
    confidence: Math.max(intent.changes, hits[0]?.confidence ?? 0),
  };
  return withLeads([lead, ...hits], (hit) => (hit === lead ? [first, ...others] : []));
}

async function changesAsked({ engine, question, head }: Search): Promise<CitedReplacement[]> {
  const { space, query, times, filter } = question;
  const { knownAt, validAt } = viewOf(question, head.recordedAt);
  const periods = times.length > 0 ? times : [{ from: -NEVER, until: NEVER }];
  const from = Math.max(-NEVER, Math.min(...periods.map((period) => period.from)));
  const to = Math.min(validAt.lastInstant, Math.max(...periods.map(({ until }) => until - 1)));
  const wanted = {
    from,
    to,
    knownAt,
    statuses: ['LIKELY' as const, 'CONFIRMED' as const],
    limit: MOST_READ,
    offset: 0,
  };
  const all = await cite(engine.graph, space, await replacementsIn(engine.graph, space, wanted), filter);

  const words = query.split(/\s+/).filter((word) => intentOf(word).changes < ASKS_FOR_CHANGES);
  const subject = subjectOf(
    words.join(' '),
    times.map((time) => time.words),
  );
  if (subject.length === 0) return all;
  const coverage = coverageOf(subject, engine.thesaurus);
  const covered = all.map((one) => ({ one, share: coverage(`${one.earlier.quote} ${one.later.quote}`) }));
  return sortBy(
    covered.filter(({ share }) => share >= LEAST_COVERAGE),
    [({ share }) => -share],
  ).map(({ one }) => one);
}
