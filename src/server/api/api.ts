import type { RequestListener, Server } from 'node:http';
import type { GraphQLSchema } from 'graphql';
import type { Engine } from '../../memory/engine.ts';
import type { Access } from '../access/access.ts';
import { startApollo } from './apollo.ts';
import { createApp } from './http.ts';
import { serveSockets } from './socket.ts';

/** Starts answering on a server that already listens. Returns the way to stop, which lets HTTP requests in hand finish. */
export async function serveApi(
  server: Server,
  engine: Engine,
  schema: GraphQLSchema,
  access: Access,
): Promise<() => Promise<void>> {
  // Only this one is replaced: Apollo adds another, by which it knows the requests to wait for when it stops.
  const [whileStarting] = server.listeners('request') as [RequestListener];
  const apollo = await startApollo(server, schema, engine.log);
  const closeSockets = serveSockets(server, engine, schema, access);
  server.off('request', whileStarting).on('request', createApp(engine, apollo, access));
  return async () => {
    await Promise.all([closeSockets(), apollo.stop()]);
  };
}
