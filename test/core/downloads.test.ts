import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { downloadMissing } from '../../src/downloads/download.ts';
import { temporaryFolder } from '../support/command.ts';
import { gate, serveOnLoopback } from '../support/loopback.ts';

const CONTENT = 'a whole jar';
const pinned = { bytes: CONTENT.length, sha256: createHash('sha256').update(CONTENT).digest('hex') };
const whole = (response) => response.end(CONTENT);
const cutOff = (response) =>
  response.writeHead(200, { 'content-length': CONTENT.length }).write('a wh', () => response.destroy());

/** A server that gives these answers in turn, and then repeats the last. */
async function offering(answers, checks = pinned) {
  const folder = temporaryFolder();
  const seen = { requests: 0, progress: [] };
  const url = await serveOnLoopback((_, response) => (answers[seen.requests++] ?? answers.at(-1))(response));
  const file = join(folder, 'one.jar');
  return {
    folder,
    file,
    seen,
    download: () => downloadMissing('jars', [{ url, file, ...checks }], (step) => seen.progress.push(step)),
  };
}

test('a file is fetched once, with progress, and then needs no network', async () => {
  const { file, seen, download } = await offering([whole]);
  await download();
  await download();
  expect([readFileSync(file, 'utf8'), seen.requests]).toEqual([CONTENT, 1]);
  expect(seen.progress.at(-1)).toEqual({ label: 'jars', received: 11, total: 11, done: true });
});

test('a broken connection is tried again', async () => {
  const { file, seen, download } = await offering([cutOff, whole]);
  await download();
  expect([readFileSync(file, 'utf8'), seen.progress.at(-1).received]).toEqual([CONTENT, 11]);
});

test.each([
  ['is cut off', cutOff, pinned, /Couldn't download/],
  ['is cut off, with no checksum to go by', cutOff, {}, /Couldn't download/],
  ['has other bytes', (response) => response.end('a wrong jar'), pinned, /checksum is wrong/],
  ["isn't there", (response) => response.writeHead(404).end(), pinned, /HTTP 404/],
])('a file that %s leaves nothing behind', async (_, answer, checks, message) => {
  const { folder, download } = await offering([answer], checks);
  await expect(download()).rejects.toThrow(message);
  expect(readdirSync(folder)).toEqual([]);
});

test("a file doesn't have its name while it arrives, so a killed download isn't taken for a whole one", async () => {
  const rest = gate();
  const { folder, file, download } = await offering([
    (response) => response.write('a wh', () => rest.pass().then(() => response.end('ole jar'))),
  ]);
  const downloading = download();
  await expect.poll(() => readdirSync(folder)).toHaveLength(1);
  expect(existsSync(file)).toBe(false);
  rest.open();
  await downloading;
  expect(readdirSync(folder)).toEqual(['one.jar']);
});

test('a file that was cut short in the cache is fetched again', async () => {
  const { file, download } = await offering([whole]);
  writeFileSync(file, 'a wh');
  await download();
  expect(readFileSync(file, 'utf8')).toBe(CONTENT);
});

test("a cache that can't be written is named, with the remedy", async () => {
  const { file, download } = await offering([whole]);
  await download();
  const underAFile = [{ url: 'unused', file: join(file, 'two.jar') }];
  await expect(downloadMissing('jars', underAFile, () => undefined)).rejects.toThrow(/ENOTDIR.*Set REVERIE_CACHE/);
});
