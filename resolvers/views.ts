import type { JobSummary } from '../jobs/queue/job.ts';
import type { Document, Memory } from '../src/domain/memory.ts';

/** A recall's `knownAt` travels down with its results, so that nested fields show the same moment. */
export type DocumentView = Document & { knownAt: number };
export type MemoryView = Memory & { knownAt: number };

export interface StatusView {
  jobs(): Promise<JobSummary>;
}
