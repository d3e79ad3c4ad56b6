import type { JobQueue } from '../../jobs/queue/queue.ts';
import type { Clock } from '../domain/clock.ts';
import type { Budget } from '../domain/dream/dream.ts';
import type { Log } from '../domain/log.ts';
import type { Analyst } from '../graph/analyst/analyst.ts';
import type { Archives } from '../graph/archives/archives.ts';
import type { Connection, LocalDatabase } from '../graph/connection.ts';
import type { Graph } from '../graph/graph.ts';
import type { Thesaurus } from '../language/thesaurus.ts';
import type { LanguageModel } from '../models/ollama/language-model.ts';
import type { Reader } from '../models/reader.ts';
import type { Reranker } from '../models/reranker.ts';
import type { Corpora } from './corpus/corpora.ts';
import type { Traffic } from './dreams/traffic.ts';
import type { VectorIndex } from './indexing/vector-index.ts';
import type { Metrics } from './metrics.ts';
import type { Projections } from './projections/projections.ts';
import type { Admission } from './spaces/admission.ts';

/** What every use case works with. It holds nothing that belongs to one space or one request. */
export interface Engine {
  graph: Graph;
  connection: Connection;
  /** Absent if Neo4j is the user's own. */
  database?: LocalDatabase;
  queue: JobQueue;
  vectors: VectorIndex;
  corpora: Corpora;
  thesaurus: Thesaurus;
  projections: Projections;
  languageModel?: LanguageModel;
  reranker: Reranker;
  reader: Reader;
  analyst: Analyst;
  archives: Archives;
  admission: Admission;
  traffic: Traffic;
  metrics: Metrics;
  policy: { asksForKeys: boolean; auditDays: number; dreamStatements: boolean };
  /** For a dream that is given none. */
  dreamBudget: Budget;
  scrubber: Scrubbing;
  clock: Clock;
  log: Log;
}

interface Scrubbing {
  readonly problem?: string;
  owedSince(): Promise<number | undefined>;
  now(): Promise<{ neo4j: boolean; qdrant: boolean }>;
}
