import { isUtf8 } from 'node:buffer';
import type { ApolloServer } from '@apollo/server';
import { expressMiddleware } from '@as-integrations/express5';
import express, { type Express, type NextFunction, type Request, type Response } from 'express';
import { type Context, createContext } from '../../../resolvers/context.ts';
import { badInput, type ErrorCode, messageOf, ReverieError } from '../../domain/errors.ts';
import { LIMITS } from '../../domain/limits.ts';
import { readSpaceName } from '../../domain/space.ts';
import type { Engine } from '../../memory/engine.ts';
import { storageProblem, vectorProblem } from '../../memory/health.ts';
import type { Access } from './access.ts';
import { formatError, HTTP_STATUS } from './errors.ts';

export function createApp(engine: Engine, apollo: ApolloServer<Context>, access: Access): Express {
  const app = express().disable('x-powered-by').disable('etag');
  app.use((request, _, next) => {
    access.checkSource(request);
    next();
  });
  app.get('/health', (request, response) =>
    reportHealth(engine, access.accepts(request.headers.authorization), response),
  );
  app.use((request, response, next) => {
    // Before the body is read, so that a stranger can't make the server parse one.
    access.checkKey(request.headers.authorization);
    response.locals.space = readSpaceName(request.headers['reverie-space']);
    next();
  });
  app.all(
    '/graphql',
    express.json({ limit: LIMITS.requestBytes, verify: refuseBrokenUtf8 }),
    (request, _, next) => {
      if (request.method === 'POST' && !request.body)
        throw badInput(
          'The body is missing or isn\'t JSON. Send {"query": ...} with "Content-Type: application/json".',
        );
      request.body ??= {};
      next();
    },
    expressMiddleware(apollo, { context: async ({ res }) => createContext(engine, res.locals.space) }),
  );
  app.use(() => {
    throw new ReverieError('NOT_FOUND', 'There is nothing at this path. Use POST /graphql or GET /health.');
  });
  app.use((error: unknown, _: Request, response: Response, __: NextFunction) => {
    const formatted = formatError(explainBodyError(error), engine.log);
    const code = formatted.extensions?.code as ErrorCode;
    if (code === 'UNAUTHENTICATED') response.set('WWW-Authenticate', 'Bearer');
    response.status(HTTP_STATUS[code]).json({ errors: [formatted] });
  });
  return app;
}

/** A load balancer has no key, so it learns only whether writes are accepted. */
async function reportHealth(engine: Engine, trusted: boolean, response: Response): Promise<void> {
  const down = await storageProblem(engine);
  const problem = down ?? (trusted ? await vectorProblem(engine) : undefined);
  const status = down ? 'down' : problem ? 'degraded' : 'ok';
  response.status(down ? 503 : 200).json(trusted ? { status, problems: problem ? [problem] : [] } : { status });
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
