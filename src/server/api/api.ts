import type { Server } from 'node:http';
import { ApolloServer } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { ApolloServerPluginDrainHttpServer } from '@apollo/server/plugin/drainHttpServer';
import type { Context } from '../../../resolvers/context.ts';
import { createSchema } from '../../../resolvers/schema.ts';
import { LIMITS } from '../../domain/limits.ts';
import type { Engine } from '../../memory/engine.ts';
import { Access } from './access.ts';
import { formatError } from './errors.ts';
import { createApp } from './http.ts';
import { serveSockets } from './socket.ts';

/** Starts answering on a server that already listens. Returns the way to stop, which lets HTTP requests in hand finish. */
export async function serveApi(
  server: Server,
  engine: Engine,
  adminKey: string | undefined,
): Promise<() => Promise<void>> {
  const schema = createSchema();
  const access = new Access(adminKey);
  const apollo = new ApolloServer<Context>({
    schema,
    introspection: true,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    parseOptions: { maxTokens: LIMITS.operationTokens },
    persistedQueries: false,
    formatError: (_, error) => formatError(error, engine.log),
    // Nothing is loaded from, or reported to, Apollo's servers.
    plugins: [
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginDrainHttpServer({ httpServer: server }),
    ],
  });
  await apollo.start();
  const closeSockets = serveSockets(server, engine, schema, access);
  server.removeAllListeners('request').on('request', createApp(engine, apollo, access));
  return async () => {
    await Promise.all([closeSockets(), apollo.stop()]);
  };
}
