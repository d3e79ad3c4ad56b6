import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { compileFilter, passes } from '../../src/domain/filter.ts';
import { LATEST, NEVER } from '../../src/domain/moment.ts';
import { toUnitLength } from '../../src/domain/vector.ts';
import { EmbeddedStore } from '../../src/vectors/embedded/embedded-store.ts';
import { QdrantStore } from '../../src/vectors/qdrant/qdrant-store.ts';
import { ManualClock } from '../support/clock.ts';
import { graph, qdrantUrl, STORES } from '../support/reverie.ts';

const ALL = { knownAt: LATEST, occurredFrom: -NEVER, occurredBefore: NEVER, states: ['ACTIVE'], roles: [] };
const FACETS = {
  kind: 'PASSAGE',
  occurredAt: 0,
  recordedAt: 0,
  expiredAt: NEVER,
  taggings: [{ tags: [], from: -NEVER, until: NEVER }],
};
const unit = (...values) => toUnitLength(Float32Array.from(values));
const point = (vector, facets = FACETS) => ({ id: randomUUID(), vector, digest: 'd', facets });
const idsOf = (list) => list.map(({ id }) => id);

describe.for(STORES)('the $store store', ({ store: kind, absent }) => {
  const connect = () =>
    kind === 'qdrant' ? new QdrantStore(qdrantUrl, undefined, new ManualClock()) : new EmbeddedStore(graph, 2 ** 24);
  const scenario = test.skipIf(absent);

  async function open() {
    const store = connect();
    const collection = `reverie-test-${randomUUID()}`;
    await store.create(collection, 3);
    onTestFinished(() => store.drop(collection));
    return { store, scope: { collection, space: 'ash' } };
  }

  scenario('gives back what was written last, and repeats do no harm', async () => {
    const { store, scope } = await open();
    const written = point(unit(1, 0, 0));
    await store.upsert(scope, [{ ...written, vector: unit(0, 1, 0), digest: 'old' }]);
    await store.create(scope.collection, 3);
    await store.upsert(scope, [written]);
    expect(await store.get(scope, [written.id, randomUUID()])).toMatchObject([
      { id: written.id, vector: written.vector, digest: 'd' },
    ]);
    expect(idsOf(await store.search(scope, written.vector, ALL, 5))).toEqual([written.id]);
  });

  scenario("ranks by the query less the space's mean", async () => {
    const { store, scope } = await open();
    const common = Array.from({ length: 79 }, () => point(unit(1, 0, 0)));
    const rare = point(unit(0, 1, 0));
    await store.upsert(scope, [...common, rare]);
    // Uncentred, the common ones would score 0.8 and win.
    expect(await store.search(scope, unit(0.8, 0.6, 0), ALL, 2)).toMatchObject([
      { id: rare.id, score: expect.closeTo(0.59, 2) },
      { score: expect.closeTo(0.01, 2) },
    ]);
  });

  scenario('keeps spaces apart in reading, searching and removing', async () => {
    const { store, scope } = await open();
    const mine = point(unit(1, 0, 0));
    const other = { ...scope, space: 'ash-2' };
    await store.upsert(scope, [mine]);
    await store.remove(other, [mine.id]);
    expect([await store.get(other, [mine.id]), await store.search(other, mine.vector, ALL, 5)]).toEqual([[], []]);
    expect(await store.get(scope, [mine.id])).toHaveLength(1);
  });

  scenario("sees another process's writes and removals", async () => {
    const { store, scope } = await open();
    const [first, second, third] = [unit(1, 0, 0), unit(1, 1, 0), unit(0, 1, 0)].map((vector) => point(vector));
    await store.upsert(scope, [first, second]);
    expect(idsOf(await store.search(scope, first.vector, ALL, 5))).toEqual([first.id, second.id]);
    await connect().remove(scope, [first.id, randomUUID()]);
    await connect().upsert(scope, [third]);
    expect(idsOf(await store.search(scope, first.vector, ALL, 5))).toEqual([second.id, third.id]);
  });

  scenario('a dropped collection is empty, and removing from it is no error', async () => {
    const { store, scope } = await open();
    const written = point(unit(1, 0, 0));
    await store.upsert(scope, [written]);
    await store.search(scope, written.vector, ALL, 5);
    await store.drop(scope.collection);
    await store.remove(scope, [written.id]);
    await store.create(scope.collection, 3);
    expect(await store.search(scope, written.vector, ALL, 5)).toEqual([]);
  });

  scenario('agrees with the filter that checks its hits', async () => {
    const { store, scope } = await open();
    const time = fc.nat(5);
    const some = (...values) => fc.subarray(values);
    const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
    const taggings = fc.tuple(some('x', 'y'), time, some('x', 'y')).map(([early, at, late]) => [
      { tags: early, from: -NEVER, until: at },
      { tags: late, from: at, until: NEVER },
    ]);
    const facets = fc.record({
      kind: fc.constantFrom('PASSAGE', 'NOTE'),
      role: maybe(fc.constantFrom('USER', 'TOOL')),
      documentKey: maybe(fc.constantFrom('a', 'b')),
      occurredAt: time,
      recordedAt: time,
      expiredAt: fc.oneof(time, fc.constant(NEVER)),
      taggings,
    });
    const points = fc.sample(facets, { seed: 8, numRuns: 80 }).map((sample) => point(unit(1, 0, 0), sample));
    await store.upsert(scope, points);
    const filters = fc.record(
      {
        knownAt: fc.oneof(time, fc.constant(LATEST)),
        occurredFrom: fc.constantFrom(-NEVER, 1),
        occurredBefore: fc.constantFrom(NEVER, 4),
        states: fc.constantFrom(['ACTIVE'], ['SUPERSEDED'], ['ACTIVE', 'SUPERSEDED'], ['ARCHIVED']),
        roles: some('USER', 'TOOL'),
        kinds: maybe(some('PASSAGE', 'NOTE')),
        tags: maybe(some('x', 'y')),
        anyTags: maybe(some('x', 'y')),
        notTags: maybe(some('x', 'y')),
        documentKeys: maybe(some('a', 'b')),
        notDocumentKeys: maybe(some('a', 'b')),
      },
      { requiredKeys: ['knownAt', 'occurredFrom', 'occurredBefore', 'states', 'roles'] },
    );
    const property = fc.asyncProperty(filters, async (filter) => {
      const expected = points.filter((one) => passes(compileFilter(filter), one.facets));
      expect(idsOf(await store.search(scope, unit(1, 0, 0), filter, 100)).sort()).toEqual(idsOf(expected).sort());
    });
    await fc.assert(property, { seed: 9, numRuns: 150 });
  });
});

test('the embedded store keeps to its memory, and misses nothing for it', async () => {
  const budget = 300_000;
  const store = new EmbeddedStore(graph, budget);
  const vectors = fc.sample(fc.array(fc.integer({ min: -99, max: 99 }), { minLength: 24, maxLength: 24 }), {
    seed: 10,
    numRuns: 1900,
    unbiased: true,
  });
  const points = vectors.map((values) => point(unit(...values)));
  // Any two of them overflow the budget, and the last does so alone.
  const spaces = [points.slice(0, 400), points.slice(400, 800), points.slice(800)].map((held, n) => ({
    held,
    scope: { collection: 'c', space: `s${n}` },
  }));
  for (const { scope, held } of spaces) await store.upsert(scope, held);
  for (const { scope, held } of [...spaces, ...spaces]) {
    for (const { id, vector } of [held[0], held.at(-1)]) {
      expect(await store.search(scope, vector, ALL, 1)).toMatchObject([{ id, score: expect.closeTo(1, 0) }]);
    }
    expect(new Set(idsOf(await store.search(scope, held[0].vector, ALL, 2000)))).toEqual(new Set(idsOf(held)));
    expect(store.residentBytes).toBeGreaterThan(0);
    expect(store.residentBytes).toBeLessThanOrEqual(budget);
  }
});
