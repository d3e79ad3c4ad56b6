import { destination, pino } from 'pino';
import type { Log } from '../domain/log.ts';

/** Errors from libraries carry whole requests as properties, so only these parts of them are written. */
function outline(error: unknown): unknown {
  if (!(error instanceof Error)) return String(error);
  return {
    code: (error as NodeJS.ErrnoException).code,
    stack: error.stack,
    cause: error.cause ? outline(error.cause) : undefined,
  };
}

/** JSON lines on standard error, which leaves standard output to results. */
export function createLog(): Log {
  return pino(
    {
      base: null,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level: string): object => ({ level }) },
      serializers: { err: outline },
    },
    destination({ dest: 2, sync: true }),
  );
}
