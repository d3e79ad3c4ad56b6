export type ErrorCode =
  'BAD_USER_INPUT' | 'NOT_FOUND' | 'CONFLICT' | 'UNAUTHENTICATED' | 'FORBIDDEN' | 'LIMIT_EXCEEDED' | 'UNAVAILABLE';

/** A failure whose message is meant for the caller: it names the field, the cause and the remedy. */
export class ReverieError extends Error {
  readonly code: ErrorCode;
  /** The item at fault, in a batch. */
  index?: number;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** A service is down as a whole, so jobs wait for it without using up their attempts. */
export class Outage extends ReverieError {
  constructor(message: string, options?: ErrorOptions) {
    super('UNAVAILABLE', message, options);
  }
}

/** Writes are refused for now. Reads go on for as long as the database can. */
export class DiskFull extends Outage {}

/** A limit that passes with time. */
export class TooSoon extends ReverieError {
  readonly retryAfterSeconds: number;

  constructor(message: string, retryAfterSeconds: number) {
    super('LIMIT_EXCEEDED', message);
    this.retryAfterSeconds = retryAfterSeconds;
  }
}

/** Something that the operator must put right. The command line shows it as one line. */
export class SetupError extends Error {}

export function badInput(message: string): ReverieError {
  return new ReverieError('BAD_USER_INPUT', message);
}

/** Runs the work for one item of a batch, and marks its failure with the item's place. */
export function forItem<Result>(list: string, index: number, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof ReverieError) {
      error.index = index;
      error.message = `${list}[${index}].${error.message}`;
    }
    throw error;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The innermost cause, since `fetch` says only "fetch failed". */
export function rootCauseOf(error: unknown): string {
  if (error instanceof AggregateError) return rootCauseOf(error.errors[0]);
  return error instanceof Error && error.cause ? rootCauseOf(error.cause) : messageOf(error);
}
