import type { JobSummary } from '../jobs/queue/job.ts';
import type { PassRecord } from '../src/domain/dream/dream.ts';
import type { Fact } from '../src/domain/facts/fact.ts';
import type { Document, Memory } from '../src/domain/memory.ts';
import type { CitedReplacement, Quoted } from '../src/domain/replacement.ts';
import type { Evidence } from '../src/graph/assertions.ts';
import type { MemorySize } from '../src/graph/memories.ts';
import type { Hit } from '../src/recall/hits/passages.ts';
import type { From } from '../src/recall/hits/several-spaces.ts';

/** A recall's `knownAt` travels down with its results, so that nested fields show the same moment. */
export type DocumentView = Document & { knownAt: number };
/** A hit brings its document along. */
export type MemoryView = Memory & { knownAt: number; document?: Document };
/** A recall has chosen the `evidence` that pass its filter. */
export type FactView = Fact & { knownAt: number; evidence?: Evidence[] };

export type HitView = From<Hit> & { memory: MemoryView };

type QuoteView = Omit<Quoted, 'memory'> & { memory: MemoryView };

export const quoteView = (quoted: Quoted, knownAt: number): QuoteView => ({
  ...quoted,
  memory: { ...quoted.memory, knownAt },
});

export function replacementView(
  one: CitedReplacement,
  knownAt: number,
): CitedReplacement & Record<'earlier' | 'later', QuoteView> {
  return { ...one, earlier: quoteView(one.earlier, knownAt), later: quoteView(one.later, knownAt) };
}

export type PassView = PassRecord & { dreamId: string };

export interface StatusView {
  sizes(): Promise<MemorySize[]>;
  jobs(): Promise<JobSummary>;
}
