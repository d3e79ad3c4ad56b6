import { createHash, randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { mkdir, readdir, rename, rm, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { Semaphore, sumBy } from 'es-toolkit';
import { rootCauseOf, SetupError } from '../domain/errors.ts';

export interface Download {
  url: string;
  file: string;
  bytes?: number;
  sha256?: string;
}

export interface Progress {
  label: string;
  received: number;
  /** Absent when the sizes aren't known beforehand. */
  total?: number;
  done: boolean;
}

export type OnProgress = (progress: Progress) => void;

/** The server answered that it has no such file, so asking again is pointless. */
export class NotOffered extends SetupError {}

const FILES_AT_ONCE = 8;
const ATTEMPTS = 3;
const PART = '.part-';
/** A part file that hasn't grown for this long belongs to a process that died. */
const ABANDONED_MS = 10 * 60_000;

/** Fetches the files that are missing. A file gets its name only when it is whole and checked, so one that has it is trusted. */
export async function downloadMissing(
  label: string,
  wanted: Download[],
  onProgress: OnProgress,
  stop?: AbortSignal,
): Promise<void> {
  const missing = await prepareForMissing(wanted).catch((cause: unknown) => {
    throw new SetupError(`The cache can't be used (${rootCauseOf(cause)}). Set REVERIE_CACHE to a writable folder.`, {
      cause,
    });
  });
  if (missing.length === 0) return;

  const total = sumBy(missing, ({ bytes }) => bytes ?? Number.NaN) || undefined;
  let received = 0;
  const count = (bytes: number): void => {
    received += bytes;
    onProgress({ label, received, total, done: false });
  };
  const turns = new Semaphore(FILES_AT_ONCE);
  const failure = new AbortController();
  const signal = AbortSignal.any(stop ? [failure.signal, stop] : [failure.signal]);
  await Promise.all(
    missing.map(async (download) => {
      await turns.acquire();
      if (!signal.aborted) await fetchWithRetries(download, count, signal).catch((error) => failure.abort(error));
      turns.release();
    }),
  );
  signal.throwIfAborted();
  onProgress({ label, received, total, done: true });
}

async function prepareForMissing(wanted: Download[]): Promise<Download[]> {
  const present = await Promise.all(wanted.map(isPresent));
  const missing = wanted.filter((_, at) => !present[at]);
  for (const folder of new Set(missing.map(({ file }) => dirname(file)))) await prepare(folder);
  return missing;
}

async function statOf(file: string): Promise<{ size: number; mtimeMs: number } | undefined> {
  try {
    return await stat(file);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw error;
  }
}

async function isPresent({ file, bytes }: Download): Promise<boolean> {
  const found = await statOf(file);
  return found !== undefined && found.size === (bytes ?? found.size);
}

async function prepare(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true });
  for (const name of (await readdir(folder)).filter((entry) => entry.includes(PART))) {
    const part = await statOf(join(folder, name));
    if (part && Date.now() - part.mtimeMs > ABANDONED_MS) await rm(join(folder, name), { force: true });
  }
}

async function fetchWithRetries(
  download: Download,
  count: (bytes: number) => void,
  signal: AbortSignal,
): Promise<void> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await fetchOnce(download, count, signal);
    } catch (cause) {
      if (cause instanceof NotOffered) throw cause;
      if (attempt < ATTEMPTS && !signal.aborted) continue;
      const remedy = 'Check the network and the disk, then try again: finished files are kept.';
      throw new SetupError(`Couldn't download ${download.url} (${rootCauseOf(cause)}). ${remedy}`, { cause });
    }
  }
}

async function fetchOnce(
  { url, file, sha256 }: Download,
  count: (bytes: number) => void,
  signal: AbortSignal,
): Promise<void> {
  const response = await fetch(url, { signal });
  if (!response.ok || !response.body) {
    await response.body?.cancel();
    if ([401, 403, 404].includes(response.status))
      throw new NotOffered(`${url} isn't available (HTTP ${response.status}).`);
    throw new Error(`HTTP ${response.status}`);
  }
  const part = join(dirname(file), basename(file) + PART + randomUUID());
  const hash = createHash('sha256');
  let size = 0;
  async function* measured(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
    for await (const chunk of chunks) {
      hash.update(chunk);
      size += chunk.length;
      count(chunk.length);
      yield chunk;
    }
  }
  try {
    await pipeline(measured(response.body), createWriteStream(part, { flush: true }));
    if (sha256 && hash.digest('hex') !== sha256) throw new Error('its checksum is wrong');
    await rename(part, file);
  } catch (error) {
    count(-size);
    await rm(part, { force: true });
    throw error;
  }
}
