import { intersection } from 'es-toolkit';
import { badInput } from '../../domain/errors.ts';
import type { Filter } from '../../domain/filter.ts';
import { checkCount, checkList, checkText, LIMITS } from '../../domain/limits.ts';
import type { MemoryKind, MemoryState, Role } from '../../domain/memory.ts';
import { checkTimeZone, LATEST, NEVER, type Period, readMoment } from '../../domain/moment.ts';
import type { Signal } from '../../domain/ranking.ts';
import { type AskedTime, timesAsked } from '../../language/dates/asked.ts';
import { type Intent, intentOf } from '../../language/question.ts';
import { subQuestionsOf } from '../../language/sub-questions.ts';
import { queryTerms } from '../../language/terms.ts';
import type { AsOf } from '../../memory/facts/as-of.ts';

type Effort = 'FAST' | 'BALANCED' | 'DEEP';
type List<Item> = Item[] | null;

interface FilterInput {
  kinds?: List<MemoryKind>;
  tags?: List<string>;
  anyTags?: List<string>;
  notTags?: List<string>;
  documentKeys?: List<string>;
  notDocumentKeys?: List<string>;
  categories?: List<string>;
  roles: Role[];
  states: MemoryState[];
  occurredFrom?: string | null;
  occurredBefore?: string | null;
}

export interface RecallInput {
  query: string;
  task?: string | null;
  limit: number;
  effort: Effort;
  now?: string | null;
  timeZone?: string | null;
  validAt?: string | null;
  knownAt?: string | null;
  filter?: FilterInput | null;
  signals?: List<Signal>;
  tokenBudget: number;
  minConfidence?: number | null;
  track: boolean;
}

/** A checked request. */
export interface Question extends AsOf {
  /** The space isn't the request's own, and is only read. */
  further?: boolean;
  query: string;
  task?: string;
  terms: string[];
  intent: Intent;
  /** The periods that the query names. */
  times: AskedTime[];
  /** In a DEEP recall, the things that the query asks about, if there are several. */
  parts: string[];
  effort: Effort;
  filter: Filter;
  /** Those that the caller names, or else those of the effort. */
  signals: Signal[];
  /** How many candidates each signal gives. */
  depth: number;
}

const SIGNALS: Record<Effort, Signal[]> = {
  FAST: ['KEYWORD', 'VECTOR', 'CONTEXT', 'TIME', 'SELF', 'USE'],
  BALANCED: ['KEYWORD', 'VECTOR', 'CONTEXT', 'TIME', 'SELF', 'LINK', 'USE'],
  DEEP: ['KEYWORD', 'VECTOR', 'CONTEXT', 'TIME', 'SELF', 'LINK', 'PAGERANK', 'USE', 'RERANK'],
};
const DEPTHS: Record<Effort, number> = { FAST: 50, BALANCED: 100, DEEP: 300 };
const DEFAULT_FILTER: FilterInput = { roles: ['USER', 'ASSISTANT'], states: ['ACTIVE'] };

export function readQuestion(space: string, input: RecallInput, present: number): Question {
  const { query, limit, timeZone } = input;
  checkText('query', query, LIMITS.queryLength);
  const task = input.task?.trim() || undefined;
  if (task) checkText('task', task, LIMITS.queryLength);
  checkConfidence(input.minConfidence ?? 0);
  checkCount('limit', limit, LIMITS.hits);
  checkCount('tokenBudget', input.tokenBudget, LIMITS.tokenBudget);
  checkTimeZone('timeZone', timeZone);
  if (input.signals?.length === 0)
    throw badInput('signals is empty. Name at least one, or leave it out for those that suit the effort.');
  const period = (field: string, text?: string | null): Period | undefined => readMoment(field, text, timeZone);
  const filter = readFilter(input, period);
  const validAt = period('validAt', input.validAt);
  const now = period('now', input.now)?.occurredAt;
  return {
    space,
    query,
    task,
    terms: queryTerms(query),
    intent: intentOf(query),
    times: timesAsked(query, now ?? present, timeZone ?? undefined),
    parts: input.effort === 'DEEP' ? subQuestionsOf(query) : [],
    effort: input.effort,
    signals: input.signals ? intersection(SIGNALS.DEEP, input.signals) : SIGNALS[input.effort],
    filter: { ...filter, occurredBefore: Math.min(filter.occurredBefore, (validAt?.lastInstant ?? NEVER) + 1) },
    factFilter: filter,
    validAt,
    depth: Math.max(DEPTHS[input.effort], 2 * limit),
    now: now ?? present,
    nowGiven: now !== undefined,
  };
}

function checkConfidence(least: number): void {
  if (least < 0 || least > 1) throw badInput(`minConfidence is ${least}. It is a probability, from 0 to 1.`);
}

function readFilter(input: RecallInput, period: (field: string, text?: string | null) => Period | undefined): Filter {
  const { occurredFrom, occurredBefore, ...lists } = input.filter ?? DEFAULT_FILTER;
  for (const [field, list] of Object.entries(lists))
    checkList(`filter.${field}`, list, /tags$/i.test(field) ? LIMITS.tags : undefined);
  const filter: Filter = {
    knownAt: period('knownAt', input.knownAt)?.lastInstant ?? LATEST,
    occurredFrom: period('filter.occurredFrom', occurredFrom)?.occurredAt ?? -NEVER,
    occurredBefore: period('filter.occurredBefore', occurredBefore)?.occurredAt ?? NEVER,
    roles: lists.roles,
    states: lists.states,
    kinds: lists.kinds ?? undefined,
    tags: lists.tags ?? undefined,
    anyTags: lists.anyTags ?? undefined,
    notTags: lists.notTags ?? undefined,
    documentKeys: lists.documentKeys ?? undefined,
    notDocumentKeys: lists.notDocumentKeys ?? undefined,
  };
  if (filter.occurredBefore < filter.occurredFrom)
    throw badInput('filter.occurredBefore is earlier than filter.occurredFrom. Swap them.');
  return filter;
}
