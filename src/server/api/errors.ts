import { randomUUID } from 'node:crypto';
import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import { type ErrorCode, messageOf, ReverieError, TooSoon } from '../../domain/errors.ts';
import type { Log } from '../../domain/log.ts';
import { shorten } from '../../domain/text/shorten.ts';

export const HTTP_STATUS: Record<ErrorCode, number> = {
  BAD_USER_INPUT: 400,
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  CONFLICT: 409,
  LIMIT_EXCEEDED: 413,
  UNAVAILABLE: 503,
};

/** GraphQL's own messages quote the whole offending value, with the cause after it. */
const LONGEST_MESSAGE = 1_000;

/** Gives any failure one of the API's codes. The details of a fault of ours go to the log, and never to the caller. */
export function formatError(error: unknown, log: Log): GraphQLFormattedError {
  const { locations, path, originalError } = error instanceof GraphQLError ? error : ({} as Partial<GraphQLError>);
  const cause = originalError ?? error;
  if (cause instanceof ReverieError) {
    const retryAfterSeconds = cause instanceof TooSoon ? cause.retryAfterSeconds : undefined;
    const extensions = { code: cause.code, index: cause.index, retryAfterSeconds };
    return { message: cause.message, locations, path, extensions };
  }
  // The parser and the reader of variables go as deep as their input does.
  if (!path && /Maximum call stack/.test(messageOf(cause)))
    return { message: 'The request is nested too deeply. Nest less.', extensions: { code: 'LIMIT_EXCEEDED' } };
  if (error instanceof GraphQLError && (cause instanceof GraphQLError || (!path && locations)))
    return requestError(error);
  const reference = randomUUID();
  log.error({ reference, err: cause }, 'A request failed.');
  return {
    message: `Internal error. The server's log has it under ${reference}.`,
    locations,
    path,
    extensions: { code: 'UNAVAILABLE' },
  };
}

function requestError({ message, locations, path }: GraphQLError): GraphQLFormattedError {
  const half = LONGEST_MESSAGE / 2;
  const index = /at "\w+\[(\d+)\][^"]*"; [^;]*$/.exec(message.slice(-LONGEST_MESSAGE))?.[1];
  return {
    message: message.length > LONGEST_MESSAGE ? shorten(message, half) + message.slice(-half).toWellFormed() : message,
    locations,
    path,
    extensions: {
      code: /more tha[nt] \d+ tokens/.test(message) ? 'LIMIT_EXCEEDED' : 'BAD_USER_INPUT',
      index: index && Number(index),
    },
  };
}
