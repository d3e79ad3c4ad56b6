import type { Server } from 'node:http';
import { ApolloServer, type ApolloServerOptions, type ApolloServerPlugin, HeaderMap } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { ApolloServerPluginDrainHttpServer } from '@apollo/server/plugin/drainHttpServer';
import type { DocumentNode, GraphQLSchema } from 'graphql';
import { LRUCache } from 'lru-cache';
import type { Context } from '../../../resolvers/context.ts';
import { LIMITS } from '../../domain/limits.ts';
import type { Log } from '../../domain/log.ts';
import { formatError } from './errors.ts';
import { problemsOf } from './operation.ts';

const CHARACTERS_KEPT = 1_000_000;

export async function startApollo(server: Server, schema: GraphQLSchema, log: Log): Promise<ApolloServer<Context>> {
  // Apollo's own logger would print errors whole, with their stacks.
  const report = (): void => log.warn({}, 'Apollo reported a fault.');
  const apollo = new ApolloServer<Context>({
    schema,
    introspection: true,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    parseOptions: { maxTokens: LIMITS.operationTokens },
    persistedQueries: false,
    documentStore: wordlessDocuments(),
    // `validation` does it, after the limits.
    dangerouslyDisableValidation: true,
    formatError: (_, error) => formatError(error, log),
    logger: { debug: () => {}, info: () => {}, warn: report, error: report },
    // Nothing is loaded from, or reported to, Apollo's servers.
    plugins: [
      validation(log),
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginDrainHttpServer({ httpServer: server }),
    ],
  });
  await apollo.start();
  return apollo;
}

function validation(log: Log): ApolloServerPlugin<Context> {
  return {
    requestDidStart: async () => ({
      responseForOperation: async ({ schema, document }) => {
        const errors = problemsOf(schema, document).map((problem) => formatError(problem, log));
        if (errors.length === 0) return null;
        return { http: { status: 400, headers: new HeaderMap() }, body: { kind: 'single', singleResult: { errors } } };
      },
    }),
  };
}

/** Parsed operations, less any with a string in its text, which might be erased while it was still held here. */
function wordlessDocuments(): ApolloServerOptions<Context>['documentStore'] {
  const textOf = ({ loc }: DocumentNode): string => loc?.source.body ?? '"';
  const held = new LRUCache<string, DocumentNode>({
    maxSize: CHARACTERS_KEPT,
    sizeCalculation: (document) => textOf(document).length,
  });
  return {
    get: async (key) => held.get(key),
    set: async (key, document) => void (textOf(document).includes('"') || held.set(key, document)),
    delete: async (key) => held.delete(key),
  };
}
