import { type IncomingMessage, type Server, STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import {
  type ExecutionArgs,
  GraphQLError,
  type GraphQLFormattedError,
  type GraphQLSchema,
  getOperationAST,
  parse,
} from 'graphql';
import { CloseCode, type SubscribePayload } from 'graphql-ws';
import { useServer } from 'graphql-ws/use/ws';
import { type WebSocket, WebSocketServer } from 'ws';
import { type Context, createContext } from '../../../resolvers/context.ts';
import type { Caller } from '../../domain/caller.ts';
import { type ErrorCode, messageOf, ReverieError } from '../../domain/errors.ts';
import { checkAtMost, LIMITS } from '../../domain/limits.ts';
import { readSpaceName } from '../../domain/space.ts';
import type { Engine } from '../../memory/engine.ts';
import type { Access } from '../access/access.ts';
import { checkSource } from '../access/sources.ts';
import { formatError, HTTP_STATUS } from './errors.ts';
import { problemsOf } from './operation.ts';

const TRY_AGAIN_LATER = 1013;
const CLOSE_CODES: Partial<Record<ErrorCode, number>> = {
  UNAUTHENTICATED: CloseCode.Forbidden,
  FORBIDDEN: CloseCode.Forbidden,
  BAD_USER_INPUT: CloseCode.BadRequest,
};

type Parameters = Record<string, unknown> | undefined;

/** Serves graphql-ws at /graphql, under the same rules as HTTP. Returns the way to stop. */
export function serveSockets(
  server: Server,
  engine: Engine,
  schema: GraphQLSchema,
  access: Access,
): () => Promise<void> {
  const sockets = new WebSocketServer({ noServer: true, maxPayload: LIMITS.requestBytes });
  server.on('upgrade', (request: IncomingMessage, stream: Duplex, head: Buffer) => {
    try {
      checkSource(access.sources, request);
      if (request.url?.split('?')[0] !== '/graphql') throw new ReverieError('NOT_FOUND', 'The socket is at /graphql.');
    } catch (error) {
      if (!(error instanceof ReverieError)) throw error;
      return refuse(stream, error);
    }
    sockets.handleUpgrade(request, stream, head, (socket) => {
      sockets.emit('connection', socket, request);
      // graphql-ws would print the stack. The socket closes by itself, with a code that tells the client why.
      socket.removeAllListeners('error').on('error', (err) => engine.log.info({ err }, 'A socket broke the protocol.'));
    });
  });

  // Browsers can't set a socket's headers, so connectionParams come first; other clients may use either.
  const spaceOf = (given: Parameters, { headers }: IncomingMessage): string =>
    readSpaceName(given?.space ?? headers['reverie-space']);
  const callerOf = (given: Parameters, { headers, socket }: IncomingMessage): Promise<Caller> =>
    access.keyring.callerOf(given?.authorization ?? headers.authorization, socket);
  const disposable = useServer<Parameters>(
    {
      onConnect: async ({ connectionParams, extra: { request, socket } }) => {
        try {
          const { keyId } = await callerOf(connectionParams, request);
          spaceOf(connectionParams, request);
          const end = (): void => socket.close(CloseCode.Forbidden, 'The key was revoked');
          if (keyId && socket.readyState === socket.OPEN)
            socket.once('close', access.revocations.watch({ keyId, end }));
          return true;
        } catch (error) {
          closeFor(socket, formatError(error, engine.log));
          return false;
        }
      },
      onSubscribe: async ({ connectionParams, subscriptions, extra: { request } }, _, payload) => {
        // Before any wait, during which later operations would be counted against this one.
        const open = Object.keys(subscriptions).length;
        try {
          const caller = await callerOf(connectionParams, request);
          access.rates.spend(caller);
          checkAtMost('The socket', open, LIMITS.operationsPerSocket, 'open operations', 'End some.');
          return prepare(schema, payload, createContext(engine, spaceOf(connectionParams, request), caller));
        } catch (error) {
          // Left to graphql-ws, it would close the whole connection.
          return [
            error instanceof GraphQLError
              ? error
              : new GraphQLError(messageOf(error), { originalError: error as Error }),
          ];
        }
      },
      onNext: (_, __, ___, ____, { data, errors }) => ({
        data,
        errors: errors?.map((error) => formatError(error, engine.log)),
      }),
      onError: (_, __, ___, errors) => errors.map((error) => formatError(error, engine.log)),
    },
    sockets,
  );
  return async () => disposable.dispose();
}

function prepare(
  schema: GraphQLSchema,
  { query, operationName, variables }: SubscribePayload,
  contextValue: Context,
): ExecutionArgs | readonly GraphQLError[] {
  const document = parse(query, { maxTokens: LIMITS.operationTokens });
  const problems = problemsOf(schema, document);
  if (problems.length > 0) return problems;
  if (!getOperationAST(document, operationName))
    return [new GraphQLError('operationName must name one of the operations in query.')];
  return { schema, document, operationName, variableValues: variables, contextValue };
}

/** A close frame has room for one sentence. */
function closeFor(socket: WebSocket, { message, extensions }: GraphQLFormattedError): void {
  const reason = message.split('. ')[0]?.replace('Reverie-Space', 'space');
  socket.close(CLOSE_CODES[extensions?.code as ErrorCode] ?? TRY_AGAIN_LATER, reason);
}

function refuse(stream: Duplex, { code, message }: ReverieError): void {
  const status = HTTP_STATUS[code];
  const head = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\nContent-Type: application/json`;
  stream
    .on('error', () => stream.destroy())
    .end(`${head}\r\n\r\n${JSON.stringify({ errors: [{ message, extensions: { code } }] })}`, () => stream.destroy());
}
