import { pathToFileURL } from 'node:url';
import { type DestinationStream, destination, pino } from 'pino';
import { Outage, SetupError } from '../domain/errors.ts';
import type { Log } from '../domain/log.ts';
import { packageFile } from '../domain/package-file.ts';

const OWN_ROOTS = [pathToFileURL(packageFile()).href, packageFile()];

/**
 * Enough to find a fault by: its kind, and the line of ours that met it. Most messages are left out, as Neo4j's quote
 * statements and values, and a parser's its input.
 */
function outline(error: unknown): unknown {
  if (!(error instanceof Error)) return { type: typeof error };
  const { code, statement } = error as { code?: unknown; statement?: string };
  return {
    type: error.constructor.name,
    code,
    message: error instanceof Outage || error instanceof SetupError ? error.message : undefined,
    statement,
    at: placeOf(error),
    cause: error.cause ? outline(error.cause) : undefined,
  };
}

function placeOf({ stack = '', message }: Error): string | undefined {
  const frames = (message ? (stack.split(message).at(-1) ?? '') : stack).split('\n');
  return frames
    .flatMap((frame) => OWN_ROOTS.flatMap((root) => frame.split(root)[1] ?? []))
    .find((place) => !place.includes('node_modules'))
    ?.replace(/^\/|\)$/g, '');
}

const LONGEST_BACKLOG = 1_000_000;

/** A log on a full disk must not end the server. Its lines wait in memory until they can be written. */
function standardError(): DestinationStream {
  return destination({ dest: 2, sync: true, maxLength: LONGEST_BACKLOG }).on(
    'error',
    (error: NodeJS.ErrnoException) => {
      if (error.code !== 'ENOSPC') throw error;
    },
  );
}

/** JSON lines, by default on standard error, which leaves standard output to results. */
export function createLog(level: keyof Log = 'info', stream: DestinationStream = standardError()): Log {
  return pino(
    {
      level,
      base: null,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label: string): object => ({ level: label }) },
      serializers: { err: outline },
    },
    stream,
  );
}
