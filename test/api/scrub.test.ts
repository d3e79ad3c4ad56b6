import { expect, test } from 'vitest';
import { refusal, VECTOR } from '../support/api.ts';
import { dumpStores, qdrant, qdrantUrl, startReverie } from '../support/reverie.ts';

const owed = async ({ api }) => (await api.field('{ status { scrubOwedSince } }')).scrubOwedSince;

test("a server can't scrub a Neo4j that it doesn't run, and says what to do", async () => {
  const reverie = await startReverie();
  await reverie.api.remember({ key: 'gone', text: 'Samphire.' });
  await reverie.api.erase({ documentKeys: ['gone'] });
  expect(await owed(reverie)).toBeNull();
  await expect(reverie.api.request('mutation { scrub { neo4j } }')).rejects.toMatchObject(
    refusal('CONFLICT', /Export/),
  );
});

test.runIf(qdrantUrl)("a scrub moves Qdrant's points to a new collection, and drops the old", async () => {
  const reverie = await startReverie({ qdrantUrl });
  const { api, drain } = reverie;
  const collections = async () =>
    (await dumpStores()).flatMap(({ label, properties }) => (label === 'VectorCollection' ? properties.name : []));
  await api.rememberAll([{ key: 'gone', text: 'Samphire.' }, { text: 'The heron is back.' }]).then(drain);
  await api.erase({ documentKeys: ['gone'] }).then(drain);
  const [old] = await collections();
  expect(await owed(reverie)).not.toBeNull();
  expect(await api.field('mutation { scrub { neo4j qdrant } }')).toEqual({ neo4j: false, qdrant: true });
  await drain();
  expect(await collections()).toEqual([expect.not.stringMatching(old)]);
  expect([(await qdrant.collectionExists(old)).exists, await owed(reverie)]).toEqual([false, null]);
  expect([await api.texts('a wading bird', VECTOR), (await api.doctor()).differences]).toEqual([
    ['The heron is back.'],
    [],
  ]);
});
