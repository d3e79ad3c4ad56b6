import { createClient } from 'graphql-ws';
import { onTestFinished } from 'vitest';
import WebSocket from 'ws';

/** Sends operations, and gives each one's first result. `client` is for more. */
export function socketTo(url, connectionParams, headers) {
  class Socket extends WebSocket {
    constructor(address, protocols) {
      super(address, protocols, { headers });
    }
  }
  const client = createClient({
    url: `${url.replace('http', 'ws')}/graphql`,
    webSocketImpl: Socket,
    connectionParams,
    retryAttempts: 0,
    lazyCloseTimeout: 60_000,
  });
  onTestFinished(() => client.terminate());
  return Object.assign(async (query, variables) => (await client.iterate({ query, variables }).next()).value, {
    client,
  });
}
