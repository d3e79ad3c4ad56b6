import { sortBy, uniqBy } from 'es-toolkit';
import { checkText, LIMITS } from '../domain/limits.ts';
import type { Memory } from '../domain/memory.ts';
import { Chains, type CitedReplacement, isSameQuote, type Quote, type Quoted, quoteOf } from '../domain/replacement.ts';
import { chainsFrom } from '../graph/replacements.ts';
import type { Engine } from '../memory/engine.ts';
import { settleUntil } from '../memory/facts/timeline.ts';
import { cite } from '../memory/replacements/cite.ts';
import { gather } from './candidates/candidates.ts';
import { beginSearch } from './candidates/search.ts';
import { hitsOf } from './hits/hits.ts';
import { readQuestion } from './question/question.ts';
import { isLow } from './ranker/confidence.ts';
import { rank } from './ranker/rank.ts';

export interface HistoryInput {
  of: string;
  knownAt?: string | null;
  timeZone?: string | null;
}

export interface History {
  knownAt: number;
  /** Oldest first, each with what first replaced it. */
  statements: (Quoted & { replacement?: CitedReplacement })[];
  lowConfidence: boolean;
}

const HITS_READ = 5;
/** A hit with a history is preferred to a better one with none, if it has this share of that one's score. */
const NEARLY = 0.9;
const LONGEST_QUOTE = 200;

/** The chain that the best match for some words is part of. */
export async function history(engine: Engine, space: string, { of, ...view }: HistoryInput): Promise<History> {
  checkText('of', of, LIMITS.queryLength);
  const input = { ...view, query: of, limit: HITS_READ, effort: 'BALANCED' as const, tokenBudget: 1, track: false };
  const question = readQuestion(space, input, engine.clock.now());
  const { knownAt } = question.filter;
  await settleUntil(engine, space, knownAt);
  const search = await beginSearch(engine, question);
  const found = search && (await hitsOf(await rank(search, await gather(search)), HITS_READ));
  const hits = found?.hits.filter(({ memory }) => !memory.derivation) ?? [];
  const [best] = hits;
  if (!found || !best) return { knownAt, statements: [], lowConfidence: true };

  const near = hits.filter(({ score }) => score >= NEARLY * best.score).map(({ memory }) => memory);
  const stored = await chainsFrom(
    engine.graph,
    space,
    near.map(({ id }) => id),
    knownAt,
    true,
  );
  const chains = new Chains(uniqBy([...stored, ...found.chains.all], ({ id }) => id));
  const quotesOf = (memory: Memory): Quote[] =>
    [...chains.of(memory.id).map(({ earlier }) => earlier), ...chains.by(memory.id).map(({ later }) => later)].filter(
      (quote) => found.relevance.isAsked(memory, quote),
    );
  const [start] = near.flatMap(quotesOf);
  const chain = start ? await cite(engine.graph, space, chains.around(start), question.filter) : [];
  const { text: quote, ...span } = found.relevance.excerpt(best.memory, LONGEST_QUOTE);
  const statements = chain.length > 0 ? statementsIn(chain) : [{ ...span, quote, memory: best.memory }];
  return { knownAt, statements, lowConfidence: isLow(best.confidence) };
}

function statementsIn(chain: CitedReplacement[]): History['statements'] {
  const isSame = (a: Quoted, b: Quoted): boolean => isSameQuote(quoteOf(a), quoteOf(b));
  const all = [...chain.map(({ earlier }) => earlier), ...chain.map(({ later }) => later)];
  const statements = all
    .filter((one) => all.find((other) => isSame(one, other)) === one)
    .map((one) => ({ ...one, replacement: chain.find(({ earlier }) => isSame(earlier, one)) }));
  return sortBy(statements, [
    ({ memory }) => memory.occurredAt,
    ({ replacement }) => replacement?.validFrom ?? Number.POSITIVE_INFINITY,
    ({ memory }) => memory.turn,
  ]);
}
