import { sortKeyAfter } from '../domain/facts/order.ts';
import { NEVER, type Period, type Precision } from '../domain/moment.ts';
import { readFacts, type StoredFact } from './facts.ts';
import type { Runner } from './graph.ts';
import type { Given } from './statements.ts';

/** A cut through both time axes. With no `validAt`, all of history. */
export interface View {
  knownAt: number;
  validAt?: Period;
  predicate?: string;
  includeExpired?: boolean;
}

export interface Slice {
  newestFirst: boolean;
  /** A sort key. */
  after?: string;
  limit: number;
}

/** What makes a fact bear on a question. */
export interface Leads {
  entityIds: string[];
  /** The hits, best first. */
  memoryIds: string[];
  predicates: string[];
  terms: string[];
}

export interface BearingFact {
  fact: StoredFact;
  /** How many of its two entities the question names. */
  named: number;
  /** The question asks for its predicate. */
  asked: boolean;
}

const ENDS_WITHIN: Record<Precision, Precision[]> = {
  YEAR: ['YEAR', 'MONTH', 'DAY'],
  MONTH: ['MONTH', 'DAY'],
  DAY: ['DAY'],
  INSTANT: [],
};

const WIDEST_ZONE_GAP_MS = 48 * 3_600_000;

export function viewParameter({ knownAt, validAt, predicate, includeExpired = false }: View): object {
  return {
    knownAt,
    predicate,
    includeExpired,
    validFrom: validAt?.occurredAt ?? -NEVER,
    validLast: validAt?.lastInstant ?? NEVER,
    offset: validAt?.utcOffsetMinutes ?? 0,
    byCalendar: validAt?.precision === 'YEAR' || validAt?.precision === 'MONTH' ? ENDS_WITHIN.YEAR : [],
    endsWithin: ENDS_WITHIN[validAt?.precision ?? 'INSTANT'],
  };
}

function pageParameters(
  view: View,
  { newestFirst, after, limit }: Slice,
): Omit<Given<'facts/timeline-newest'>, 'space'> {
  const last = sortKeyAfter(view.validAt && view.validAt.lastInstant + WIDEST_ZONE_GAP_MS);
  const below = newestFirst && after !== undefined && after < last ? after : last;
  return { view: viewParameter(view), limit, above: newestFirst ? '' : (after ?? ''), below };
}

export function spaceTimeline(runner: Runner, space: string, view: View, slice: Slice): Promise<StoredFact[]> {
  const name = slice.newestFirst ? 'facts/timeline-newest' : 'facts/timeline-oldest';
  return readFacts(runner, name, { space, ...pageParameters(view, slice) });
}

export async function entityTimelines(
  runner: Runner,
  space: string,
  ids: string[],
  view: View,
  slice: Slice,
): Promise<Map<string, StoredFact[]>> {
  const name = slice.newestFirst ? 'facts/entity-timeline-newest' : 'facts/entity-timeline-oldest';
  const pages = await runner.run<{ id: string; rows: StoredFact[] }>(name, {
    space,
    ids,
    ...pageParameters(view, slice),
  });
  return new Map(pages.map(({ id, rows }) => [id, rows]));
}

export async function bearingFacts(
  runner: Runner,
  space: string,
  view: View,
  leads: Leads,
  range: { skip: number; limit: number },
): Promise<BearingFact[]> {
  const parameters = { space, view: viewParameter(view), ...leads, ...range };
  const rows = await runner.run<Omit<BearingFact, 'fact'> & { row: StoredFact }>('recall/facts', parameters);
  return rows.map(({ row, named, asked }) => ({ fact: row, named, asked }));
}
