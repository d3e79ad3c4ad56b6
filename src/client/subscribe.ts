import { createClient } from 'graphql-ws/client';
import WebSocket from 'ws';
import { ReverieError } from '../domain/errors.ts';
import { type ClientOptions, endpointOf, failureIn } from './client.ts';
import type { TypedDocumentString } from './generated.ts';

/** The code with which graphql-ws closes a socket whose key is refused. */
const FORBIDDEN = 4403;

/** Runs a typed subscription in one space. It connects again if the socket is lost, and then starts afresh. */
export async function* subscribe<Result, Variables extends Record<string, unknown>>(
  { url, space, key }: ClientOptions,
  operation: TypedDocumentString<Result, Variables>,
  variables: Variables,
): AsyncGenerator<Result> {
  const client = createClient({
    url: endpointOf(url).replace(/^http/, 'ws'),
    webSocketImpl: WebSocket,
    connectionParams: { space, ...(key && { authorization: `Bearer ${key}` }) },
    shouldRetry: (event) => (event as { code?: unknown }).code !== FORBIDDEN,
  });
  try {
    for await (const { data, errors } of client.iterate<Result>({ query: operation.toString(), variables })) {
      if (errors) throw errors;
      yield data as Result;
    }
  } catch (cause) {
    if (Array.isArray(cause)) throw failureIn(cause[0]);
    const { code, reason, message } = cause as { code?: unknown; reason?: string; message?: string };
    if (code === FORBIDDEN) throw new ReverieError('UNAUTHENTICATED', 'The key is missing or wrong.', { cause });
    throw new ReverieError('UNAVAILABLE', `The socket to ${url} was lost (${reason || message || 'closed'}).`, {
      cause,
    });
  } finally {
    await client.dispose();
  }
}
