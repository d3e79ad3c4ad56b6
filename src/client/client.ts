import { type ErrorCode, ReverieError, rootCauseOf } from '../domain/errors.ts';
import type { TypedDocumentString } from './generated.ts';

export interface ClientOptions {
  /** The server's address, with or without `/graphql`. */
  url: string;
  space: string;
  key?: string;
}

export type Request = <Result, Variables>(
  operation: TypedDocumentString<Result, Variables>,
  variables: Variables,
) => Promise<Result>;

interface Failure {
  message: string;
  extensions?: { code?: ErrorCode; index?: number };
}

interface Reply<Result> {
  data?: Result;
  errors?: Failure[];
}

export const endpointOf = (url: string): string => url.replace(/(?:\/graphql)?\/?$/, '/graphql');

export function failureIn({ message, extensions }: Failure): ReverieError {
  return Object.assign(new ReverieError(extensions?.code ?? 'UNAVAILABLE', message), { index: extensions?.index });
}

/** Runs typed operations in one space. Every failure is a `ReverieError` with the API's code. */
export function connect({ url, space, key }: ClientOptions): Request {
  const endpoint = endpointOf(url);
  const headers = {
    'content-type': 'application/json',
    'reverie-space': space,
    ...(key && { authorization: `Bearer ${key}` }),
  };
  return async <Result, Variables>(
    operation: TypedDocumentString<Result, Variables>,
    variables: Variables,
  ): Promise<Result> => {
    const body = JSON.stringify({ query: operation.toString(), variables });
    const response = await fetch(endpoint, { method: 'POST', headers, body }).catch((cause: unknown) => {
      throw new ReverieError(
        'UNAVAILABLE',
        `No server answers at ${url} (${rootCauseOf(cause)}). Start one with "reverie serve", or give --url.`,
        { cause },
      );
    });
    const notReverie = (cause?: unknown): never => {
      throw new ReverieError(
        'UNAVAILABLE',
        `${endpoint} gave no GraphQL answer (HTTP ${response.status}). Check that it is a Reverie server.`,
        { cause },
      );
    };
    const reply = (await response.json().catch(notReverie)) as Reply<Result> | null;
    const [failure] = reply?.errors ?? [];
    if (!failure) return reply?.data ?? notReverie();
    throw failureIn(failure);
  };
}
