import { type ClientOptions, connect as connectClient } from '../../src/client/client.ts';
import type { TypedDocumentString } from './generated.ts';

export type Request = <Result, Variables>(
  operation: TypedDocumentString<Result, Variables>,
  variables: Variables,
) => Promise<Result>;

/** Each generated file has its own copy of the operations' class, which a private field makes a different type. */
export const connect = connectClient as unknown as (options: ClientOptions) => Request;
