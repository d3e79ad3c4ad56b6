import { sortBy } from 'es-toolkit';
import { isIntrospectionType, isObjectType } from 'graphql';
import { expect, test } from 'vitest';
import { bearing } from '../support/api.ts';
import { everyRootField, schema } from '../support/every-field.ts';
import { fillSpace } from '../support/life.ts';
import { startOllama } from '../support/ollama.ts';
import { dumpStores, graph, startReverie } from '../support/reverie.ts';
import { socketTo } from '../support/socket.ts';

const ONLY_THEIRS = /Priya|Acme|Omar|Pell|Wren|Oban|launch|Pottery|birch/;
/** Priya's where there is a choice, as a leak of those would show. */
const ONE_ID_OF_EACH_KIND = `
  MATCH (n {space: 'birch'}) WHERE n:Document OR n:Memory OR n:Entity OR n:Community OR n:Dream OR n:Job OR n:AuditEvent
    OR n:TrackedRecall
  WITH n WHERE NOT (n:Document AND n.kind IS NOT NULL)
  WITH [labels(n), n.state = 'QUARANTINED', n.undoable] AS kind, n
  ORDER BY coalesce(n.name, n.title, n.text, '') CONTAINS 'Priya Shah' DESC, n.id RETURN kind, collect(n.id)[0] AS id
  UNION MATCH ()-[f:FACT {space: 'birch'}]->() WHERE f.expiredAt IS NULL RETURN 'fact' AS kind, collect(f.id)[0] AS id`;
/** To other fields these are documents like the rest. */
const KEPT_IDS = `MATCH (d:Document {space: 'birch'}) WHERE d.kind IN ['NOTE', 'CARD', 'EPISODE', 'PROCEDURE']
  WITH d ORDER BY d.recordedAt RETURN d.kind AS kind, collect(d.id)[0] AS id`;
const ON_KEPT = /note|card|episode|procedure|outcome|^pin|^archive/i;

async function start() {
  const reverie = await startReverie({ ...(await startOllama()).flags(), adminKey: 'sesame' });
  const senderWith = async (space, args) => {
    const { secret } = await reverie.api.createKey(`name: "k", requestsPerMinute: 100000, ${args}`);
    const send = socketTo(reverie.url, { space, ...bearing(secret) });
    return (operation) => send(operation).catch((errors) => ({ errors }));
  };
  return { ...reverie, senderWith };
}

/** Each operation with each id, beside its twin with an id that nothing has. */
const trialsWith = (ids) =>
  everyRootField().flatMap(({ kind, name, operations }) =>
    ids.flatMap((id) => {
      const absent = id.replace(/^.{8}/, '00000000');
      const twins = operations(absent);
      // One that takes no id needs only one turn, and with none, dreamProgress would wait for a dream.
      return operations(id)
        .map((operation, at) => ({ kind, name, id, absent, operation, twin: twins[at] }))
        .filter(({ operation }) => operation.includes(id) || (id === ids[0] && name !== 'dreamProgress'));
    }),
  );

test('the walk reaches every field of the schema', () => {
  const selected = new Set();
  everyRootField(selected);
  const all = Object.values(schema.getTypeMap())
    .filter((type) => isObjectType(type) && !isIntrospectionType(type))
    .flatMap((type) => Object.keys(type.getFields()).map((field) => `${type.name}.${field}`));
  expect(all.filter((field) => !selected.has(field))).toEqual([]);
});

test("no field answers another space's key, and no mutation a reader's", async () => {
  const { senderWith } = await start();
  const answering = async (send, kinds) => {
    const names = [];
    for (const { name, operations } of everyRootField().filter(({ kind }) => kinds.includes(kind)))
      if ((await send(operations('birch')[0])).errors?.[0].extensions.code !== 'FORBIDDEN') names.push(name);
    return names;
  };
  const stranger = await senderWith('birch', 'rights: WRITE, spaces: ["ash"]');
  expect(await answering(stranger, ['query', 'subscription', 'mutation'])).toEqual(['spaces', 'caller']);
  for (const args of ['rights: READ, spaces: ["birch"]', 'rights: ANALYST'])
    expect(await answering(await senderWith('birch', args), ['mutation'])).toEqual([]);
});

test("in every field, another space's id is the same as one that doesn't exist", async () => {
  const reverie = await start();
  const { inSpace, senderWith, drain } = reverie;
  await fillSpace({ ...reverie, api: inSpace('birch') });
  await inSpace('ash').remember({ text: 'Oriel moved to Bergen in 2010.' });
  await drain();
  await inSpace('birch').remember({ text: 'Its jobs have failed.' });
  await graph.runText("MATCH (j:Job) SET j.state = 'FAILED'");
  const ids = (await graph.runText(ONE_ID_OF_EACH_KIND)).map(({ id }) => id);
  const keptIds = (await graph.runText(KEPT_IDS)).map(({ id }) => id);
  const trials = sortBy(
    [...trialsWith(ids), ...trialsWith(keptIds).filter(({ name }) => ON_KEPT.test(name))],
    [({ kind }) => kind !== 'query'],
  );
  const theirs = async () =>
    (await dumpStores()).filter(({ properties }) => !['ash', undefined].includes(properties.space));
  const before = await theirs();
  const [intruder, owner] = [
    await senderWith('ash', 'rights: WRITE, spaces: ["ash"]'),
    await senderWith('birch', 'rights: READ, spaces: ["birch"]'),
  ];

  // A write makes new ids and times, and each meets what the last one left, so only how it ends can be compared.
  const gist = (kind, { data, errors }, id) =>
    JSON.stringify(kind === 'mutation' ? (errors ?? 'done') : [data, errors]).replaceAll(id, 'ID');
  const told = new Set();
  // All queries come before any write, so one answer about an id that nothing has serves for all such ids.
  const controls = new Map();
  const controlOf = async ({ kind, absent, twin }) => {
    const key = twin.replaceAll(absent, 'ID');
    if (kind !== 'query' || !controls.has(key)) controls.set(key, gist(kind, await intruder(twin), absent));
    return controls.get(key);
  };
  for (const trial of trials) {
    const { kind, name, id, operation } = trial;
    const real = await intruder(operation);
    expect(JSON.stringify(real), operation).not.toMatch(ONLY_THEIRS);
    // A recall reads an id as words, and its scores follow from them.
    if (name !== 'recall') expect(gist(kind, real, id), operation).toBe(await controlOf(trial));
    const telling = kind === 'query' && !told.has(name) && operation.includes(id);
    if (telling && ONLY_THEIRS.test(JSON.stringify((await owner(operation)).data))) told.add(name);
  }
  expect(await theirs()).toEqual(before);
  // The same operations do find them for their owner.
  expect([...told]).toEqual(
    expect.arrayContaining([
      'timeline',
      'entity',
      'fact',
      'documents',
      'memories',
      'communities',
      'dream',
      'document',
      'audit',
      'note',
      'card',
      'episode',
      'procedure',
    ]),
  );
});
