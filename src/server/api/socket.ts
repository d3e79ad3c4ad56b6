import { type IncomingMessage, type Server, STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import { type ExecutionArgs, GraphQLError, type GraphQLSchema, getOperationAST, parse, validate } from 'graphql';
import { CloseCode, type SubscribePayload } from 'graphql-ws';
import { useServer } from 'graphql-ws/use/ws';
import { WebSocketServer } from 'ws';
import { createContext } from '../../../resolvers/context.ts';
import { messageOf, ReverieError } from '../../domain/errors.ts';
import { LIMITS } from '../../domain/limits.ts';
import { readSpaceName } from '../../domain/space.ts';
import type { Engine } from '../../memory/engine.ts';
import type { Access } from './access.ts';
import { formatError, HTTP_STATUS } from './errors.ts';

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
      access.checkSource(request);
      if (request.url?.split('?')[0] !== '/graphql') throw new ReverieError('NOT_FOUND', 'The socket is at /graphql.');
    } catch (error) {
      if (!(error instanceof ReverieError)) throw error;
      return refuse(stream, error);
    }
    sockets.handleUpgrade(request, stream, head, (socket) => sockets.emit('connection', socket, request));
  });

  // Browsers can't set a socket's headers, so connectionParams come first; other clients may use either.
  const spaceOf = (given: Parameters, { headers }: IncomingMessage): string =>
    readSpaceName(given?.space ?? headers['reverie-space']);
  const disposable = useServer<Parameters>(
    {
      onConnect: ({ connectionParams, extra: { request, socket } }) => {
        if (!access.accepts(connectionParams?.authorization ?? request.headers.authorization)) return false;
        try {
          return Boolean(spaceOf(connectionParams, request));
        } catch (error) {
          socket.close(CloseCode.BadRequest, messageOf(error).split('. ')[0]?.replace('Reverie-Space', 'space'));
          return false;
        }
      },
      onSubscribe: (_, __, payload) => prepare(schema, payload),
      context: ({ connectionParams, extra }) => createContext(engine, spaceOf(connectionParams, extra.request)),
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

/** Left to graphql-ws, a syntax error would close the whole connection. */
function prepare(
  schema: GraphQLSchema,
  { query, operationName, variables }: SubscribePayload,
): ExecutionArgs | readonly GraphQLError[] {
  try {
    const document = parse(query, { maxTokens: LIMITS.operationTokens });
    const errors = validate(schema, document);
    if (errors.length > 0) return errors;
    if (!getOperationAST(document, operationName))
      return [new GraphQLError('operationName must name one of the operations in query.')];
    return { schema, document, operationName, variableValues: variables };
  } catch (error) {
    return [
      error instanceof GraphQLError ? error : new GraphQLError(`The query can't be parsed (${messageOf(error)}).`),
    ];
  }
}

function refuse(stream: Duplex, { code, message }: ReverieError): void {
  const status = HTTP_STATUS[code];
  const head = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\nContent-Type: application/json`;
  stream
    .on('error', () => stream.destroy())
    .end(`${head}\r\n\r\n${JSON.stringify({ errors: [{ message, extensions: { code } }] })}`, () => stream.destroy());
}
