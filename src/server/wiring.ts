import { pick } from 'es-toolkit';
import { dreamTask } from '../../jobs/dream/task.ts';
import { LANES, workIn } from '../../jobs/queue/job.ts';
import { Leases } from '../../jobs/queue/leases.ts';
import { JobQueue } from '../../jobs/queue/queue.ts';
import { JobWorker } from '../../jobs/queue/worker.ts';
import { tasksOf } from '../../jobs/tasks/tasks.ts';
import type { Clock } from '../domain/clock.ts';
import type { Log } from '../domain/log.ts';
import type { OnProgress } from '../downloads/download.ts';
import { Corpora } from '../memory/corpus/corpora.ts';
import { Traffic } from '../memory/dreams/traffic.ts';
import type { Engine } from '../memory/engine.ts';
import { Scrubber } from '../memory/erase/scrubber.ts';
import { type IndexParts, VectorIndex } from '../memory/indexing/vector-index.ts';
import { Metrics } from '../memory/metrics.ts';
import { Projections } from '../memory/projections/projections.ts';
import { Admission } from '../memory/spaces/admission.ts';
import { type Embedder, OLLAMA_PREFIX } from '../models/embedder.ts';
import type { LanguageModel } from '../models/ollama/language-model.ts';
import { EMBEDDER, locateModel } from '../models/onnx/model-files.ts';
import { OnnxEmbedder } from '../models/onnx/onnx-embedder.ts';
import { OnnxReranker, type RerankerParts } from '../models/onnx/onnx-reranker.ts';
import { NO_RERANKER, type Reranker } from '../models/reranker.ts';
import type { Settings } from '../settings/definitions.ts';
import { EmbeddedStore } from '../vectors/embedded/embedded-store.ts';
import type { VectorStore } from '../vectors/store.ts';

// The clients of Ollama and Qdrant are slow to load, so only a server that uses them does.

export async function createEmbedder(
  { embedder, ollamaUrl, cache }: Settings,
  { onProgress, log }: { onProgress: OnProgress; log: Log },
): Promise<Embedder> {
  if (!embedder.startsWith(OLLAMA_PREFIX))
    return await OnnxEmbedder.load(embedder, await locateModel(embedder, EMBEDDER, { cache, onProgress }), log);
  const { OllamaEmbedder } = await import('../models/ollama/embedder.ts');
  return new OllamaEmbedder(ollamaUrl, embedder.slice(OLLAMA_PREFIX.length));
}

export function createReranker({ reranker, cache }: Settings, parts: Omit<RerankerParts, 'name' | 'cache'>): Reranker {
  return reranker === 'none' ? NO_RERANKER : new OnnxReranker({ ...parts, name: reranker, cache });
}

export async function createLanguageModel(settings: Settings): Promise<LanguageModel | undefined> {
  const { ollamaUrl: host, languageModel: model, modelContextTokens: contextTokens, modelTimeoutSeconds } = settings;
  if (!model) return undefined;
  const { LanguageModel } = await import('../models/ollama/language-model.ts');
  return new LanguageModel({ host, model, contextTokens, timeoutMs: modelTimeoutSeconds * 1000 });
}

export async function createQdrantStore(
  { qdrantUrl, qdrantKey }: Settings,
  clock: Clock,
): Promise<VectorStore | undefined> {
  if (!qdrantUrl) return undefined;
  const { QdrantStore } = await import('../vectors/qdrant/qdrant-store.ts');
  return new QdrantStore(qdrantUrl, qdrantKey, clock);
}

export function createEngine(
  settings: Settings,
  parts: Pick<
    Engine,
    | 'graph'
    | 'connection'
    | 'database'
    | 'analyst'
    | 'archives'
    | 'languageModel'
    | 'reranker'
    | 'reader'
    | 'thesaurus'
    | 'clock'
    | 'log'
  >,
  embedder: Embedder,
  qdrant: VectorStore | undefined,
): Engine & { scrubber: Scrubber } {
  const { graph, clock, log } = parts;
  const { vectorMemoryMb, rankingMemoryMb, projectionMemoryMb } = settings;
  const queue = new JobQueue(graph, clock);
  const metrics = new Metrics(queue, parts.languageModel?.usage);
  const embedded = new EmbeddedStore(graph, vectorMemoryMb * 2 ** 20);
  const stores: IndexParts['stores'] = qdrant ? [qdrant, embedded] : [embedded];
  const projections = new Projections({ graph, clock, log, metrics, memoryMb: projectionMemoryMb });
  const corpora = new Corpora({ graph, clock, log, metrics, memoryMb: rankingMemoryMb });
  const vectors = new VectorIndex({ graph, queue, log, embedder, stores });
  const dreamBudget = { seconds: settings.dreamSeconds, tokens: settings.dreamTokens };
  const admission = new Admission({ graph, queue, clock, queueLimit: settings.queueLimit });
  const policy = { asksForKeys: settings.adminKey !== undefined, ...pick(settings, ['auditDays', 'dreamStatements']) };
  const traffic = new Traffic(clock);
  const engine = { ...parts, queue, corpora, projections, vectors, dreamBudget, traffic, admission, metrics, policy };
  return { ...engine, scrubber: new Scrubber(engine) };
}

export function createWorker(engine: Engine): JobWorker {
  const { graph, clock, log, metrics } = engine;
  const tasks = [...tasksOf(engine), dreamTask(engine)];
  const worker = new JobWorker(new Leases(graph, clock), tasks, clock, log, metrics.countAttempt.bind(metrics));
  // The write is answered first.
  for (const lane of LANES) graph.commits.on(workIn(lane), () => setImmediate(() => worker.wake(lane)));
  return worker;
}
