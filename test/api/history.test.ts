import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dateTime } from '../../src/graph/graph.ts';
import { beginWrite } from '../../src/graph/spaces.ts';
import { stated } from '../support/api.ts';
import { gate } from '../support/loopback.ts';
import { startOllama } from '../support/ollama.ts';
import { graph, startReverie } from '../support/reverie.ts';

const PEOPLE = ['Oriel', 'Tamsin', 'Wystan'];
const person = fc.constantFrom(...PEOPLE);
const place = fc.constantFrom('Oban', 'Riga', 'Turku');
const year = fc.integer({ min: 2010, max: 2014 });
const fact = fc
  .tuple(person, place, year, fc.constantFrom('start', 'end', 'both'))
  .map(
    ([who, where, when, kind]) =>
      `${who} lives_in ${where} ${kind === 'end' ? '' : when}..${kind === 'start' ? '' : when + 1}`,
  );
const sentence = fc.tuple(person, place, year).map(([who, where, when]) => `${who} moved to ${where} in ${when}.`);
const nameable = fc.oneof(fc.tuple(person, person), fc.tuple(place, place));

const step = fc.oneof(
  fact.map((text) => ['assert', text]),
  fc.tuple(fc.constantFrom('a', 'b'), sentence).map((note) => ['remember', ...note]),
  fc.nat(5).map((which) => ['retract', which]),
  nameable.map((pair) => ['merge', ...pair]),
  fc.oneof(person, place).map((name) => ['unmerge', name]),
  fc.boolean().map((singleValued) => ['define', singleValued]),
);

const STEPS = {
  assert: (api, text) => api.assert(stated(text)),
  remember: (api, key, text) => api.remember({ key, text }),
  async retract(api, which) {
    const facts = await api.timeline();
    if (facts.length > 0) await api.retract(facts[which % facts.length].id);
  },
  merge: (api, entity, into) => api.mutate('mergeEntities', { entity, into }),
  unmerge: (api, entity) => api.mutate('unmergeEntity', { entity }),
  define: (api, singleValued) => api.mutate('definePredicate', { name: 'lives_in', singleValued }, 'name'),
};

/** A step may name what isn't there, or what a concurrent one has just changed. */
async function take(api, [name, ...values]) {
  await STEPS[name](api, ...values).catch((error) => {
    if (error.code !== 'NOT_FOUND' && error.code !== 'CONFLICT') throw error;
  });
}

/** All that a view shows, but the two fields that a version may gain. */
function viewAt(api, knownAt) {
  const fields =
    'nodes { id subject { id name } object { id name } validFrom validTo disputed recordedAt evidence { quote memory { id state } } }';
  const views = PEOPLE.map(
    (name) => `${name}: timeline(entity: "${name}", knownAt: $at, includeExpired: true) { ${fields} }`,
  );
  return api.request(
    `query ($at: Moment) {
      timeline(knownAt: $at) { ${fields} } ${views.join(' ')}
      recall(input: { query: "Tamsin", validAt: "2012", knownAt: $at, signals: [KEYWORD], filter: { kinds: [] } }) { facts { id } }
    }`,
    { at: knownAt },
  );
}

test('no later assertion, replacement, retraction, merge or concurrent writer changes an earlier view', async () => {
  const { inSpace, drain, clock } = await startReverie((await startOllama()).flags());
  let run = 0;
  let factsSeen = 0;
  const rounds = fc.array(fc.array(step, { minLength: 1, maxLength: 3 }), { minLength: 7, maxLength: 7 });
  await fc.assert(
    fc.asyncProperty(fc.array(fact, { minLength: 3, maxLength: 5 }), rounds, async (opening, script) => {
      const api = inSpace(`run-${run++}`);
      await api.assert(...opening.map((text) => stated(text)));
      const views = [];
      for (const together of script) {
        clock.advance(1_000);
        const knownAt = new Date(clock.now()).toISOString();
        const [view] = await Promise.all([viewAt(api, knownAt), ...together.map((one) => take(api, one))]);
        views.push([knownAt, view]);
        factsSeen += view.timeline.nodes.length;
        await drain();
      }
      for (const [knownAt, view] of views) expect(await viewAt(api, knownAt)).toEqual(view);
    }),
    { seed: 7, numRuns: 8, endOnFailure: true },
  );
  expect(factsSeen).toBeGreaterThan(100);
});

test('any order of arrival, at once or one by one, gives the same timeline', async () => {
  const { inSpace, drain } = await startReverie((await startOllama()).flags());
  const said = fc.oneof(
    fact.map((text) => ['assert', text]),
    sentence.map((text) => ['remember', undefined, text]),
  );
  const twice = fc
    .array(said, { minLength: 6, maxLength: 8 })
    .chain((all) => fc.tuple(fc.constant(all), fc.shuffledSubarray(all, { minLength: all.length })));
  let run = 0;
  await fc.assert(
    fc.asyncProperty(twice, async ([one, other]) => {
      const [serial, parallel] = [inSpace(`serial-${run}`), inSpace(`parallel-${run++}`)];
      for (const each of one) await take(serial, each).then(drain);
      await Promise.all(other.map((each) => take(parallel, each)));
      await drain();
      const lines = await serial.lines();
      expect([lines.length > 0, await parallel.lines()]).toEqual([true, lines]);
    }),
    { seed: 11, numRuns: 5, endOnFailure: true },
  );
});

test('a view waits for a write that is recorded before it and not yet committed', async () => {
  const { api, clock } = await startReverie((await startOllama()).flags());
  await api.assert(stated('Oriel likes figs'));
  clock.advance(1_000);
  const held = gate();
  const write = graph.transaction(async (tx) => {
    const { recordedAt } = await beginWrite(tx, { space: 'test', actor: 'test' }, 'ASSERT', clock.now());
    const [{ id }] = await api.timeline();
    await tx.run('facts/update', {
      space: 'test',
      facts: [{ id, expiredAt: dateTime(recordedAt), replacedBy: [], assertionIds: [] }],
    });
    await held.pass();
  });
  await held.reached;
  clock.advance(1_000);
  const view = api.lines({ knownAt: new Date(clock.now()).toISOString() });
  const waiting = "SHOW TRANSACTIONS YIELD status WHERE status STARTS WITH 'Blocked' RETURN status";
  await expect.poll(() => graph.runText(waiting)).toHaveLength(1);
  held.open();
  await write;
  expect(await view).toEqual([]);
});
