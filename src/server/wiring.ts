import { dreamTask } from '../../jobs/dream/task.ts';
import { LANES, workIn } from '../../jobs/queue/job.ts';
import { Leases } from '../../jobs/queue/leases.ts';
import { JobQueue } from '../../jobs/queue/queue.ts';
import { JobWorker } from '../../jobs/queue/worker.ts';
import { tasksOf } from '../../jobs/tasks/tasks.ts';
import type { OnProgress } from '../downloads/download.ts';
import { Corpora } from '../memory/corpora/corpora.ts';
import { Traffic } from '../memory/dreams/traffic.ts';
import type { Engine } from '../memory/engine.ts';
import { type IndexParts, VectorIndex } from '../memory/indexing/vector-index.ts';
import { Projections } from '../memory/projections/projections.ts';
import type { Embedder } from '../models/embedder.ts';
import { LanguageModel } from '../models/language/language-model.ts';
import { OLLAMA_PREFIX, OllamaEmbedder } from '../models/ollama-embedder.ts';
import { EMBEDDER, locateModel } from '../models/onnx/model-files.ts';
import { OnnxEmbedder } from '../models/onnx/onnx-embedder.ts';
import { OnnxReranker, type RerankerParts } from '../models/onnx/onnx-reranker.ts';
import { NO_RERANKER, type Reranker } from '../models/reranker.ts';
import type { Settings } from '../settings/definitions.ts';
import { EmbeddedStore } from '../vectors/embedded/embedded-store.ts';
import { QdrantStore } from '../vectors/qdrant/qdrant-store.ts';

export async function createEmbedder(
  { embedder, ollamaUrl, cache }: Settings,
  onProgress: OnProgress,
): Promise<Embedder> {
  if (embedder.startsWith(OLLAMA_PREFIX)) return new OllamaEmbedder(ollamaUrl, embedder.slice(OLLAMA_PREFIX.length));
  return await OnnxEmbedder.load(embedder, await locateModel(embedder, EMBEDDER, { cache, onProgress }));
}

export function createReranker({ reranker, cache }: Settings, parts: Omit<RerankerParts, 'name' | 'cache'>): Reranker {
  return reranker === 'none' ? NO_RERANKER : new OnnxReranker({ ...parts, name: reranker, cache });
}

export function createLanguageModel(settings: Settings): LanguageModel | undefined {
  const { ollamaUrl: host, languageModel: model, modelContextTokens: contextTokens, modelTimeoutSeconds } = settings;
  return model ? new LanguageModel({ host, model, contextTokens, timeoutMs: modelTimeoutSeconds * 1000 }) : undefined;
}

export function createEngine(
  settings: Settings,
  parts: Omit<Engine, 'queue' | 'vectors' | 'corpora' | 'projections' | 'traffic' | 'dreamBudget'>,
  embedder: Embedder,
): Engine {
  const { graph, clock, log } = parts;
  const { qdrantUrl, qdrantKey, vectorMemoryMb, rankingMemoryMb, projectionMemoryMb } = settings;
  const queue = new JobQueue(graph, clock);
  const embedded = new EmbeddedStore(graph, vectorMemoryMb * 2 ** 20);
  const stores: IndexParts['stores'] = qdrantUrl
    ? [new QdrantStore(qdrantUrl, qdrantKey, clock), embedded]
    : [embedded];
  const projections = new Projections({ graph, clock, log, memoryMb: projectionMemoryMb });
  const corpora = new Corpora({ graph, clock, log, memoryMb: rankingMemoryMb });
  const vectors = new VectorIndex({ graph, queue, log, embedder, stores });
  const dreamBudget = { seconds: settings.dreamSeconds, tokens: settings.dreamTokens };
  return { ...parts, queue, corpora, projections, vectors, dreamBudget, traffic: new Traffic(clock) };
}

export function createWorker(engine: Engine): JobWorker {
  const { graph, clock, log } = engine;
  const worker = new JobWorker(new Leases(graph, clock), [...tasksOf(engine), dreamTask(engine)], clock, log);
  for (const lane of LANES) graph.commits.on(workIn(lane), () => worker.wake(lane));
  return worker;
}
