import { compact, differenceBy, partition, uniq, zip } from 'es-toolkit';
import { Chains, isSameQuote, quoteOf } from '../../domain/replacement.ts';
import { replacementsTouching } from '../../graph/replacements.ts';
import { stateKindOf } from '../../language/statements.ts';
import type { Engine } from '../engine.ts';
import { asReplacement, isLikelyReplaced, type Judged, judge, keyOf } from './judge.ts';
import { type Neighbour, type Neighbours, saidAfterYetStoredBefore, saidBefore } from './neighbours.ts';
import { type Pair, pairOf, type Statement } from './statement.ts';

/** How many of its nearest a statement is read with, and how near they must be. News shares few words with what it replaces. */
const NEWS = { most: 5, within: 0.2, least: 0.15 };
const PLAIN = { most: 2, within: 0.1, least: 0.3 };
const LEAST_CHANCE_OF_NEWS = 0.3;
const RESTATEMENTS = { most: 4, least: 0.55 };
const MOST_SUCCESSORS = 3;

function nearestPairs(statement: Statement, near: Neighbour[]): Pair[] {
  const pairs = near.flatMap((other) => {
    const pair = pairOf(statement, other);
    return pair ? { ...pair, similarity: other.similarity } : [];
  });
  return partition(pairs, ({ later }) => later === statement).flatMap((side) =>
    side.filter(({ later, similarity }, place) => {
      const { most, within, least } = stateKindOf(later.text).change >= LEAST_CHANCE_OF_NEWS ? NEWS : PLAIN;
      return place < most && similarity >= Math.max(least, (side[0]?.similarity ?? 0) - within);
    }),
  );
}

/** What some passages replace, and what replaces them. Each statement is read with a few others, however many there are. */
export async function findReplacements(
  engine: Engine,
  space: string,
  neighbours: Neighbours,
  ids: string[],
): Promise<Judged[]> {
  const statements = (await neighbours.statementsIn(ids)).filter(({ memory }) => memory.role !== 'ASSISTANT');
  const near = await neighbours.of(
    statements,
    (one) => [saidBefore(one, ['USER']), saidAfterYetStoredBefore(one)],
    NEWS.least,
  );
  const pairs = zip(statements, near).flatMap(([statement, others]) => nearestPairs(statement, others));
  const found = await judge(engine.reader, pairs);
  const more = [
    ...(await withRestatements(neighbours, found.filter(isLikelyReplaced))),
    ...(await withSuccessors(engine, space, neighbours, pairs, found)),
  ];
  return [
    ...found,
    ...(await judge(engine.reader, differenceBy(more, found, keyOf), { alike: true })).filter(isLikelyReplaced),
  ];
}

/** What is replaced may have been said more than once, by the assistant too. */
async function withRestatements(neighbours: Neighbours, found: Judged[]): Promise<Pair[]> {
  const near = await neighbours.of(
    found.map(({ earlier }) => earlier),
    (_, at) => [saidBefore((found[at] as Judged).later, ['USER', 'ASSISTANT'])],
    RESTATEMENTS.least,
  );
  return zip(found, near).flatMap(([{ later }, others]) =>
    compact(others.map((other) => pairOf(later, other)))
      .filter((pair) => pair.later === later)
      .slice(0, RESTATEMENTS.most),
  );
}

/** An update such as "it went up to 1600" is near to nothing, so it is reached through what it replaced. */
async function withSuccessors(
  { graph }: Engine,
  space: string,
  neighbours: Neighbours,
  pairs: Pair[],
  found: Judged[],
): Promise<Pair[]> {
  // Only what replaces or restates a statement belongs to its chain.
  const joining = [...found, ...pairs.filter(({ similarity = 0 }) => similarity >= RESTATEMENTS.least)];
  const stored = await replacementsTouching(graph, space, uniq(joining.map(({ earlier }) => earlier.memory.id)));
  const chains = new Chains([...stored, ...found.map((one) => asReplacement(one, false, 0))]);
  const leads = joining.flatMap(({ earlier, later }) =>
    chains
      .after(quoteOf(earlier))
      .filter((one) => one.later.memoryId !== later.memory.id)
      .slice(-MOST_SUCCESSORS)
      .map((one) => ({ statement: later, quote: one.later })),
  );
  const successors = await neighbours.statementsIn(uniq(leads.map(({ quote }) => quote.memoryId)));
  return leads.flatMap(({ statement, quote }) =>
    successors.flatMap((other) => (isSameQuote(quoteOf(other), quote) && pairOf(statement, other)) || []),
  );
}
