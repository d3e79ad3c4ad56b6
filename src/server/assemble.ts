import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { once } from 'es-toolkit';
import { createSchema } from '../../resolvers/schema.ts';
import { Outage } from '../domain/errors.ts';
import { Analyst } from '../graph/analyst/analyst.ts';
import { Archives } from '../graph/archives/archives.ts';
import { Graph } from '../graph/graph.ts';
import { migrate } from '../graph/migrate.ts';
import { planAhead } from '../graph/plan-ahead.ts';
import { checkRequirements } from '../graph/requirements.ts';
import { readTopics } from '../language/grammar/reader.ts';
import { loadThesaurus } from '../language/thesaurus.ts';
import { DreamScheduler } from '../memory/dreams/scheduler.ts';
import { vectorProblem } from '../memory/health.ts';
import { Janitor } from '../memory/janitor.ts';
import { OnnxReader } from '../models/onnx/onnx-reader.ts';
import { urlOf } from '../settings/address.ts';
import { createAccess } from './access/access.ts';
import { recogniseOwnAccount } from './access/own-account.ts';
import { serveApi } from './api/api.ts';
import type { Neo4jStart, OnStop, RunningServer, StartOptions } from './running.ts';
import {
  createEmbedder,
  createEngine,
  createLanguageModel,
  createQdrantStore,
  createReranker,
  createWorker,
} from './wiring.ts';

/** Time to load a model and make a collection. After it, the server starts without waiting for them. */
const FIRST_CHECK_MS = 15_000;

/** Neither changes, so the servers of one process share them. */
const shared = once(() => Promise.all([loadThesaurus(), createSchema()]));

/** Joins the parts. What needs no database is loaded while that starts. */
export async function assemble(
  options: StartOptions,
  server: Server,
  { connecting, database }: Neo4jStart,
  onStop: OnStop,
): Promise<Omit<RunningServer, 'stop'>> {
  const { settings, clock, log } = options;
  const [embedder, languageModel, qdrant, [thesaurus, schema]] = await Promise.all([
    createEmbedder(settings, options),
    createLanguageModel(settings),
    createQdrantStore(settings, clock),
    shared(),
  ]);
  const connection = await connecting;
  const graph = new Graph(connection, database);
  onStop(() => graph.close());
  // The local one is made of pinned jars.
  if (settings.neo4jUrl) await checkRequirements(graph, connection);
  await migrate(graph);

  const analyst = new Analyst(connection, database);
  const archives = new Archives(connection, database);
  onStop(() => Promise.all([analyst.close(), archives.close()]));
  const reranker = createReranker(settings, { clock, log, onProgress: options.onProgress });
  const reader = new OnnxReader(log);
  const parts = {
    graph,
    connection,
    database,
    analyst,
    archives,
    languageModel,
    reranker,
    reader,
    thesaurus,
    clock,
    log,
  };
  const engine = createEngine(settings, parts, embedder, qdrant);
  onStop(() => Promise.all([engine.corpora.close(), engine.projections.close()]));
  const worker = createWorker(engine);
  // Closing the models cuts short the jobs in hand, which go back to the queue.
  onStop(() =>
    Promise.all([worker.stop(), embedder.close(), reranker.close(), reader.close(), languageModel?.close()]),
  );
  const scheduler = new DreamScheduler(engine);
  const janitor = new Janitor(engine);
  const { scrubber } = engine;
  onStop(() => Promise.all([scheduler.stop(), janitor.stop(), scrubber.stop()]));
  // This also queues the re-indexing that a change of settings calls for.
  const problem = await vectorProblem(engine, FIRST_CHECK_MS);
  if (problem) log.warn({ problem }, 'Vectors are unavailable. Writes are kept, and recall answers from keywords.');

  const { port } = server.address() as AddressInfo;
  const url = urlOf(settings.host, port);
  const account = settings.adminKey ? undefined : await recogniseOwnAccount(settings.home, port);
  onStop(await serveApi(server, engine, schema, createAccess(engine, settings, account)));
  const startBackground = (): void => {
    const stopping = new AbortController();
    const warming = planAhead(graph, stopping.signal)
      .then(() =>
        stopping.signal.aborted ? undefined : Promise.all([readTopics(['Ready.']), reader.answers('Ready.', 'Ready?')]),
      )
      // The worker reports an outage.
      .catch((err: unknown) => err instanceof Outage || log.error({ err }, 'Warming up failed.'));
    onStop(() => {
      stopping.abort();
      return warming;
    });
    worker.start();
    janitor.start();
    scrubber.start();
    engine.metrics.watchProcess();
    if (settings.autoDream) scheduler.start();
  };
  return { url, key: account?.key, engine, worker, scheduler, janitor, scrubber, startBackground };
}
