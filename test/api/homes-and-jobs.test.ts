import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { stated } from '../support/api.ts';
import { startOllama } from '../support/ollama.ts';
import { graph, startReverie } from '../support/reverie.ts';

/** `after` tells each text a year after the last, from 2020 and in a space of its own, and gives the facts. */
async function start() {
  const reverie = await startReverie((await startOllama()).flags());
  let spaces = 0;
  async function after(...texts) {
    const api = reverie.inSpace(`space-${spaces++}`);
    for (const [at, text] of texts.entries())
      await api.remember({ text, occurredAt: String(2020 + at) }).then(reverie.drain);
    return (await api.lines()).sort();
  }
  return { ...reverie, after };
}

const BASE = 'I live in Hull. I work at Varnholt.';
const UNTOUCHED = ['Owner lives_in Hull 2020..', 'Owner works_at Varnholt 2020..'];

test("a verb alone, or someone else's line, makes no home or job and ends none", async () => {
  const { after } = await start();
  for (const text of [
    'We moved from Webpack to Rspack.',
    'we finally moved to Postgres last week',
    'We moved from Rails to Phoenix.',
    'We moved to Hono.',
    'We left Netlify in May.',
    'I joined Strava',
    'I quit Duolingo.',
    '[02/04/2021, 18:40:11] Ilvane: Guess what. I live in Turku.',
    '02/04/2021, 18:40 - Ilvane: I work at Sarn Mills',
    'Ilvane: I live in Turku.',
    'from ilvane: I live in Turku',
    'Apr 2, 2021  6:40:11 PM\n+15550100\nI live in Turku',
    'We moved to Aurora.',
    'I moved to Denver from GKE.',
  ])
    expect(await after(BASE, text), text).toEqual(UNTOUCHED);
});

test('evidence of a place or an employer counts, whether it comes before or after', async () => {
  const { after } = await start();
  expect(await after(BASE, 'we moved to Turku')).toContain('Owner lives_in Hull 2020..2021');
  expect(await after(BASE, 'I moved to Oban.')).toContain('Owner lives_in Oban 2021..');
  expect(await after(BASE, 'I left Varnholt.')).toContain('Owner works_at Varnholt 2020..2021');
  expect(await after('I joined Sarn as a welder.')).toEqual(['Owner works_at Sarn (welder) 2020..']);
  expect(await after('Pell lives in Ostby.', 'I moved to Ostby.')).toContain('Owner lives_in Ostby 2021..');
  expect(await after('I joined Sarn.', 'Pell works at Sarn.')).toContain('Owner works_at Sarn 2020..');
});

test('a denial ends a fact, "never" withdraws it, and neither makes one', async () => {
  const { after, api, drain } = await start();
  const [home, job] = UNTOUCHED;
  expect(await after(BASE, "I don't work at Varnholt any more")).toEqual([home, `${job}2021`]);
  expect(await after(BASE, 'i dont live in Hull')).toEqual([`${home}2021`, job]);
  expect(await after(BASE, 'I have never lived in Hull.')).toEqual([job]);
  expect(await after(BASE, "I don't work at Varnholt on Fridays.")).toEqual(UNTOUCHED);
  expect(await after("I don't live in Hull.", 'I never worked at Varnholt.')).toEqual([]);
  expect(await after('I have never lived in Hull.', 'I live in Hull.')).toEqual(['Owner lives_in Hull 2021..']);

  await api.assert(stated('Pell lives_in Hull 2010'));
  await api.remember({ text: 'Pell has never lived in Hull.' }).then(drain);
  expect(await api.lines()).toEqual(['Pell lives_in Hull 2010..?']);
});

test('an upgrade withdraws what format 7 stored from a verb alone, and gives the real home back', async () => {
  await graph.runText(readFileSync('test/upgrades/false-facts-7.cypher', 'utf8'));
  const { api, drain, clock } = await start();
  clock.set('2030-02-01');
  expect(await api.lines()).toContain('Owner lives_in Rspack 2021..');
  await drain();
  expect((await api.lines()).sort()).toEqual(['Owner lives_in Hull 2020..', 'Owner works_at Varnholt 2020..2022']);
});
