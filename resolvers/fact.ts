import { compact } from 'es-toolkit';
import type { Bound, Fact } from '../src/domain/facts/fact.ts';
import { describeSpan } from '../src/domain/facts/wording.ts';
import { checkCount, LIMITS } from '../src/domain/limits.ts';
import { LATEST } from '../src/domain/moment.ts';
import { trustOfFact } from '../src/domain/trust/trust.ts';
import { builtIn } from '../src/language/predicates/built-in.ts';
import { assertFacts, retractFact } from '../src/memory/facts/assert.ts';
import { definePredicate, predicatesOf } from '../src/memory/facts/predicates.ts';
import { timeline } from '../src/memory/facts/timeline.ts';
import { type FactChange, watchFacts } from '../src/memory/facts/watch.ts';
import { importanceOfFact } from '../src/memory/summaries/importance.ts';
import type { Context } from './context.ts';
import type { Resolvers } from './generated.ts';
import { loadAll, loadEntity } from './nodes.ts';
import type { FactView } from './views.ts';

const asOf =
  (knownAt: number) =>
  (fact: Fact): FactView => ({ ...fact, knownAt });
const today = asOf(LATEST);

const partOf =
  <Part extends keyof Bound>(end: 'from' | 'to', part: Part) =>
  (fact: FactView): Bound[Part] | null =>
    fact[end]?.[part] ?? null;

export const factResolvers: Resolvers = {
  Query: {
    timeline: (_, { entity, ...input }, { engine, space }) =>
      engine.traffic.serve('read', space, () => timeline(engine, space, entity ?? undefined, input)),
    fact: async (_, { id }, context) => (await loadAll(context, context.loaders.facts, [id])).map(today)[0] ?? null,
    predicates: (_, __, { engine, space }) => predicatesOf(engine.graph, space),
  },
  Mutation: {
    assertFacts: async (_, { facts }, { engine, space, author }) =>
      (await engine.traffic.serve('write', space, () => assertFacts(engine, author, facts))).map(today),
    retractFact: async (_, { id }, { engine, author }) => today(await retractFact(engine, author, id)),
    definePredicate: (_, input, { engine, author }) => definePredicate(engine, author, input),
  },
  Subscription: {
    factChanges: {
      subscribe: (_, { entity }, { engine, space }) => watchFacts(engine, space, entity ?? undefined),
      resolve: ({ knownAt, recorded, expired, erased }: FactChange, _: unknown, { rows }: Context) => {
        rows.renew();
        return { knownAt, erased, recorded: recorded.map(asOf(knownAt)), expired: expired.map(asOf(knownAt)) };
      },
    },
  },
  Predicate: {
    builtIn: ({ name }) => builtIn(name) !== undefined,
  },
  FactPage: {
    nodes: ({ nodes }, _, { rows }) => rows.spend(nodes),
  },
  Fact: {
    subject: ({ subjectId }, _, context) => loadEntity(context, subjectId),
    object: ({ objectId }, _, context) => loadEntity(context, objectId),
    canonicalPredicate: async ({ id }, _, { loaders }) => (await loaders.canonicalPredicates.load(id)) ?? null,
    importance: ({ predicate }) => importanceOfFact(predicate),
    trust: async (fact, _, { loaders }) => trustOfFact(await loaders.voices.load(fact)),
    validFrom: partOf('from', 'occurredAt'),
    validFromPrecision: partOf('from', 'precision'),
    validFromBasis: partOf('from', 'basis'),
    validTo: partOf('to', 'occurredAt'),
    validToPrecision: partOf('to', 'precision'),
    validToBasis: partOf('to', 'basis'),
    period: ({ from, to }) => describeSpan(from, to),
    replacedBy: async ({ replacedBy }, _, context) =>
      (await loadAll(context, context.loaders.facts, replacedBy)).map(today),
    evidence: async (fact, { first }, { loaders, rows }) => {
      checkCount('first', first, LIMITS.pageSize);
      const evidence = fact.evidence ?? (await loaders.evidence(first).load(fact));
      const quoted = rows.spend(evidence.filter(({ memoryId }) => memoryId).slice(0, first));
      const quotes = quoted.map(async ({ memoryId = '', from, to }) => {
        const memory = await loaders.memories.load(memoryId);
        return memory && { memory: { ...memory, knownAt: fact.knownAt }, quote: memory.text.slice(from, to), from, to };
      });
      return compact(await Promise.all(quotes));
    },
  },
};
