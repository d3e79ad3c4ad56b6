import { execFile } from 'node:child_process';
import { tmpdir } from 'node:os';
import { promisify } from 'node:util';
import { expect, inject, test } from 'vitest';
import { canMountSmallDisk } from '../../chaos/small-disk.ts';
import { bareEnvironment } from '../support/command.ts';
import { qdrantUrl } from '../support/reverie.ts';

const { cache } = inject('services');

test.skipIf(process.platform === 'win32')('a short fault run breaks no promise', { timeout: 900_000 }, async () => {
  const env = { ...bareEnvironment, REVERIE_CACHE: cache, REVERIE_QDRANT_URL: qdrantUrl };
  const { stdout } = await promisify(execFile)(process.execPath, ['dist/chaos/main.js', '--faults', '4', '--json'], {
    env,
  }).catch((failure) => (failure.stdout ? failure : Promise.reject(failure)));
  const { faults, writes, broken } = JSON.parse(stdout);
  expect(Object.entries(broken).filter(([, cases]) => cases.length > 0)).toEqual([]);
  expect(new Set(faults.map(({ kind }) => kind)).size).toBe(canMountSmallDisk(tmpdir()) ? 4 : 3);
  expect([writes.STORED > 0, writes.ERASED > 0]).toEqual([true, true]);
});
