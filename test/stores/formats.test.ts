// What an earlier release stored must open, whole, in this one.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { bearing, VECTOR } from '../support/api.ts';
import { restore } from '../support/archives.ts';
import { writeSamples } from '../support/format-samples.ts';
import { startOllama } from '../support/ollama.ts';
import { graph, startReverie } from '../support/reverie.ts';

const SAMPLES = 'test/formats';
const sample = (format, file) => readFileSync(`${SAMPLES}/${format}/${file}`, 'utf8');

const start = async () => startReverie({ ...(await startOllama()).flags(), adminKey: 'sesame' });

async function expectWhole({ api, drain, clock }, format) {
  const { query, data } = JSON.parse(sample(format, 'answers.json'));
  clock.set('2030-02-01');
  await drain();
  expect(await api.request(query)).toMatchObject(data);
  expect([(await api.texts('violin', VECTOR))[0], await api.doctor()]).toEqual([
    'I bought a violin for my niece.',
    { waiting: 0, differences: [] },
  ]);
  expect((await api.remember({ key: 'pin', text: 'The safe opens with 4412.' })).outcome).toBe('ERASED');
  await api.remember({ text: 'Omar left Acme in 2026.' }).then(drain);
  expect(await api.lines({ entity: 'Omar', predicate: 'works_at' })).toEqual([expect.stringMatching(/2023\.\.2026$/)]);
}

test("this release's format has samples; REVERIE_WRITE_SAMPLES=1 writes them", async () => {
  const [{ version }] = await graph.run('schema/version');
  const folder = `${SAMPLES}/${version}`;
  if (process.env.REVERIE_WRITE_SAMPLES && !existsSync(folder)) await writeSamples(await start(), folder, version);
  expect(readdirSync(folder).sort()).toEqual(['answers.json', 'database.cypher', 'export.jsonl']);
});

test.for(readdirSync(SAMPLES))('a database in format %s opens whole, and its key works', async (format) => {
  await graph.runText(sample(format, 'database.cypher'));
  const reverie = await start();
  await expectWhole(reverie, format);
  expect(
    await reverie.inSpace('test', JSON.parse(sample(format, 'answers.json')).secret).field('{ caller { name } }'),
  ).toEqual({ name: 'sample' });
});

test.for(readdirSync(SAMPLES))('an export from format %s is restored whole', async (format) => {
  const reverie = await start();
  await restore(reverie.url, undefined, sample(format, 'export.jsonl'), bearing('sesame'));
  await expectWhole(reverie, format);
});
