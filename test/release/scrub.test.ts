import { existsSync, mkdirSync, renameSync, rmSync, statfsSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Graph } from '../../src/graph/graph.ts';
import { KEYWORD, refusal, stated, VECTOR } from '../support/api.ts';
import { ManualClock } from '../support/clock.ts';
import { runReverie, temporaryFolder } from '../support/command.ts';
import { tracesOf } from '../support/disk.ts';
import { startOllama } from '../support/ollama.ts';
import { startReverie } from '../support/reverie.ts';

const MINUTE = 60_000;
/** One for each way in which Neo4j stores a string. */
const CANARIES = {
  long: 'Xylorimbaquet',
  wide: '鼈龘麤灪爩',
  digits: '90817263544536271809',
  letters: 'quixotizyxwar',
  alphanumeric: 'VexKwyjiboZap',
  latin1: 'Þjóðvarð×æskýr',
  tag: 'tagwyvernoxide',
};
const owed = async ({ api }) => (await api.field('{ status { scrubOwedSince } }')).scrubOwedSince;

async function everythingIn({ connection }) {
  const graph = new Graph(connection);
  const rows = await graph.runText(`
    MATCH (n) WHERE NOT n:Schema RETURN [labels(n), properties(n)] AS row
    UNION ALL MATCH (a)-[r]->(b) RETURN [a.id, type(r), properties(r), b.id] AS row`);
  await graph.close();
  const sorted = (_, value) => (value?.constructor === Object ? Object.entries(value).sort() : value);
  return rows.map(({ row }) => JSON.stringify([[row[0]].flat().sort(), row.slice(1)], sorted)).sort();
}

// One story, as each start of Neo4j takes many seconds.
test('a scrub leaves no erased text in any file, and all else as it was', { timeout: 600_000 }, async () => {
  const home = temporaryFolder();
  const flags = { ...(await startOllama()).flags(), home, neo4jUrl: undefined, neo4jPassword: undefined };
  const clock = new ManualClock();
  let reverie = await startReverie(flags, clock);
  const { api, drain } = reverie;
  const { long, wide, tag, ...short } = CANARIES;
  await api.rememberAll([
    { key: 'kept', text: 'Pell lives in Oban. The heron 🐦 is back.', tags: ['birds'], metadata: { count: 1.5 } },
    {
      key: 'gone',
      text: `Oriel ${long} lives in Riga. ${wide} was painted above the door of the old shed.`,
      tags: [tag],
    },
    ...Object.values(short).map((key) => ({ key, text: 'Nothing much.' })),
  ]);
  await api.assert(stated('Sefa works_at Acme 2019..2021'));
  await drain();
  expect(await owed(reverie)).toBeNull();
  await api.erase({ documentKeys: ['gone', ...Object.values(short)] }).then(drain);
  expect((await runReverie(['status', '--url', reverie.url])).stdout).toMatch(/Scrub +owed since/);

  // The search can find each canary, in the encoding that it was chosen for.
  await reverie.stop();
  for (const [name, text] of Object.entries(CANARIES))
    expect.soft(tracesOf(text, home).join(), name).toContain(name in short ? `(${name})` : '(utf');

  // A kill during the copy leaves its files behind.
  const data = join(home, 'neo4j', 'data');
  mkdirSync(join(data, 'scrubbing'));
  writeFileSync(join(data, 'scrubbing', 'half'), long);
  reverie = await startReverie(flags, clock);

  // Unasked, it waits for a lull.
  await reverie.api.texts('heron').then(reverie.drain);
  const before = await everythingIn(reverie.engine);
  await reverie.scrubber.check();
  await reverie.scrubber.check();
  expect(await owed(reverie)).not.toBeNull();
  clock.advance(6 * MINUTE);
  await reverie.scrubber.check();
  expect(await owed(reverie)).toBeNull();
  expect(await everythingIn(reverie.engine)).toEqual(before);

  // When asked, it loses no write that was acknowledged meanwhile.
  await reverie.api.remember({ key: 'late', text: `${long} came back.` }).then(reverie.drain);
  await reverie.api.erase({ documentKeys: ['late'] }).then(reverie.drain);
  clock.advance(MINUTE);
  let [isDone, written] = [false, 0];
  const scrubbing = runReverie(['scrub', '--url', reverie.url]).finally(() => {
    isDone = true;
  });
  for (; !isDone; written++) await reverie.api.remember({ text: `Ripple ${written}.` });
  expect(await scrubbing).toMatchObject({ code: 0, stdout: expect.stringContaining('written anew') });
  expect(await reverie.api.status()).toMatchObject({ documents: 1 + written });

  await reverie.stop();
  expect(Object.values(CANARIES).flatMap((text) => tracesOf(text, home))).toEqual([]);

  // A kill in the middle of the swap: the new store is in place, and its transaction log isn't yet.
  const waiting = join(data, 'scrubbed', 'neo4j', 'data', 'transactions');
  mkdirSync(waiting, { recursive: true });
  renameSync(join(data, 'transactions', 'neo4j'), join(waiting, 'neo4j'));
  reverie = await startReverie(flags, clock);
  for (const signals of [KEYWORD, VECTOR]) expect((await reverie.api.texts('heron', signals))[0]).toContain('🐦');
  expect([await reverie.api.lines({ entity: 'Pell' }), existsSync(join(data, 'scrubbed'))]).toEqual([
    ['Pell lives_in Oban 2030..'],
    false,
  ]);
});

test('a scrub needs room, gives way to a write, and holds writes once it is overdue', {
  timeout: 600_000,
}, async () => {
  const home = temporaryFolder();
  const flags = { ...(await startOllama()).flags(), home, neo4jUrl: undefined, neo4jPassword: undefined };
  const reverie = await startReverie(flags);
  const { api, drain, clock, scrubber } = reverie;
  await api.remember({ key: 'gone', text: 'Samphire.' });
  await api.erase({ documentKeys: ['gone'] }).then(drain);

  // A sparse file makes the database seem as large as the disk's free space.
  const data = join(home, 'neo4j', 'data');
  const padding = join(data, 'databases', 'neo4j', 'padding');
  const { bavail, bsize } = statfsSync(home);
  writeFileSync(padding, '');
  truncateSync(padding, bavail * bsize);
  await expect(api.request('mutation { scrub { neo4j } }')).rejects.toMatchObject(refusal('UNAVAILABLE', /MB free/));
  expect((await api.status()).problems).toEqual([expect.stringMatching(/^The last scrub failed\..*MB free/)]);
  rmSync(padding);

  clock.advance(61 * MINUTE);
  await scrubber.check();
  let [isDone, written] = [false, 0];
  const unasked = scrubber.check().finally(() => {
    isDone = true;
  });
  await expect.poll(() => existsSync(join(data, 'scrubbing'))).toBe(true);
  for (; !isDone; written++) await api.remember({ text: `Ripple ${written}.` }).then(() => clock.advance(1_000));
  await unasked;
  expect([await owed(reverie), existsSync(join(data, 'scrubbing'))]).toEqual([expect.any(String), false]);

  clock.advance(20 * 60 * MINUTE);
  await api.texts('ripple', KEYWORD);
  await scrubber.check();
  expect([await owed(reverie), await api.status()]).toMatchObject([null, { documents: written, problems: [] }]);
});
