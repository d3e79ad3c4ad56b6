import { isUtf8 } from 'node:buffer';
import type { ApolloServer } from '@apollo/server';
import { expressMiddleware } from '@as-integrations/express5';
import cors from 'cors';
import express, { type Express, type NextFunction, type Request, type Response } from 'express';
import { type Context, createContext } from '../../../resolvers/context.ts';
import { checkRight } from '../../domain/caller.ts';
import { badInput, type ErrorCode, messageOf, ReverieError, TooSoon } from '../../domain/errors.ts';
import { LIMITS } from '../../domain/limits.ts';
import { SERVER_NAME } from '../../domain/server-name.ts';
import { readSpaceName } from '../../domain/space.ts';
import type { Engine } from '../../memory/engine.ts';
import { healthOf, storageProblem } from '../../memory/health.ts';
import type { Access } from '../access/access.ts';
import { checkSource } from '../access/sources.ts';
import { archiveRoutes } from './archives.ts';
import { formatError, HTTP_STATUS } from './errors.ts';
import { explorerRoutes } from './explorer.ts';
import { mcpRoute } from './mcp.ts';

const PREFLIGHT_SECONDS = 600;

export function createApp(engine: Engine, apollo: ApolloServer<Context>, access: Access): Express {
  const app = express().disable('x-powered-by').disable('etag');
  app.use((request, response, next) => {
    response.set('Server', SERVER_NAME);
    checkSource(access.sources, request);
    next();
  });
  app.use(cors({ origin: access.sources.allowedOrigins, exposedHeaders: ['Retry-After'], maxAge: PREFLIGHT_SECONDS }));
  app.get('/health', async ({ headers, socket }, response) =>
    reportHealth(engine, await access.keyring.isOperator(headers.authorization, socket), response),
  );
  app.use(explorerRoutes());
  // Before the body is read, so that a stranger can't make the server parse one.
  app.use(async ({ headers, socket }, response, next) => {
    const caller = await access.keyring.callerOf(headers.authorization, socket);
    access.rates.spend(caller);
    Object.assign(response.locals, { caller, space: readSpaceName(headers['reverie-space']) });
    next();
  });
  app.get('/metrics', async (_, response) => {
    checkRight(response.locals.caller, 'ANALYST', '/metrics');
    response.type(engine.metrics.contentType).send(await engine.metrics.report());
  });
  app.use(archiveRoutes(engine));
  const readJson = express.json({ limit: LIMITS.requestBytes, verify: refuseBrokenUtf8 });
  app.all('/mcp', readJson, mcpRoute(engine, apollo, access.rates));
  app.all(
    '/graphql',
    readJson,
    (request, _, next) => {
      if (request.method === 'POST' && !request.body)
        throw badInput(
          'The body is missing or isn\'t JSON. Send {"query": ...} with "Content-Type: application/json".',
        );
      request.body ??= {};
      next();
    },
    expressMiddleware(apollo, {
      context: async ({ res }) => createContext(engine, res.locals.space, res.locals.caller),
    }),
  );
  app.use(() => {
    throw new ReverieError('NOT_FOUND', 'There is nothing at this path. Use POST /graphql, or open / in a browser.');
  });
  app.use((error: unknown, _: Request, response: Response, __: NextFunction) => {
    const formatted = formatError(explainBodyError(error), engine.log);
    // An export that fails half-way can only be cut off, which its reader can tell.
    if (response.headersSent) return void response.destroy();
    const code = formatted.extensions?.code as ErrorCode;
    if (error instanceof TooSoon) response.set('Retry-After', String(error.retryAfterSeconds));
    if (code === 'UNAUTHENTICATED') response.set('WWW-Authenticate', 'Bearer');
    response.status(error instanceof TooSoon ? 429 : HTTP_STATUS[code]).json({ errors: [formatted] });
  });
  return app;
}

/** A load balancer has no key, so it learns only whether writes are accepted. */
async function reportHealth(engine: Engine, trusted: boolean, response: Response): Promise<void> {
  const health = trusted ? await healthOf(engine) : { status: (await storageProblem(engine)) ? 'down' : 'ok' };
  response.status(health.status === 'down' ? 503 : 200).json(health);
}

/** Decoding would replace the bad bytes without a word. */
function refuseBrokenUtf8(_: unknown, __: unknown, body: Buffer, encoding: string): void {
  if (encoding === 'utf-8' && !isUtf8(body))
    throw badInput("The body isn't valid UTF-8. Convert the text before sending it.");
}

function explainBodyError(error: unknown): unknown {
  const { type, expose } = error as { type?: string; expose?: boolean };
  if (error instanceof ReverieError || !expose) return error;
  if (type !== 'entity.too.large') return badInput(`The body can't be read (${messageOf(error)}). Send JSON in UTF-8.`);
  return new ReverieError(
    'LIMIT_EXCEEDED',
    `The body is over ${LIMITS.requestBytes / 2 ** 20} MB. Send it in several requests.`,
  );
}
