import type { Transaction } from '../../src/graph/graph.ts';

export type JobState = 'QUEUED' | 'RUNNING' | 'FAILED';

/** Each lane has its own workers, so that jobs which wait for one thing hold up none that wait for another. */
export const LANES = ['main', 'grammar', 'reader', 'model', 'dream'] as const;
export type Lane = (typeof LANES)[number];

/** The topic under which `Graph.commits` tells this process's worker of new jobs. Other processes poll. */
export const workIn = (lane: Lane): string => `lane ${lane}`;

export interface NewJob {
  space: string;
  kind: string;
  /** What it is about. Jobs hold ids, never text, so erasure has nothing to look for in them. */
  ids: string[];
  /** Goes ahead of the other jobs of its space. */
  urgent?: boolean;
  lane?: Lane;
  delayMs?: number;
}

export interface LeasedJob extends NewJob {
  id: string;
  /** This one included. */
  attempts: number;
  lease: string;
}

export type UnfinishedJob = Required<Pick<NewJob, 'kind' | 'lane' | 'ids'>> & { state: JobState };

export interface JobReport {
  id: string;
  kind: string;
  state: JobState;
  attempts: number;
  error?: string;
}

export interface JobSummary {
  pending: number;
  failed: number;
  problems: string[];
}

/** A job's writes to Neo4j. They commit together with its removal from the queue, and only while its lease holds. */
export type Commit = (tx: Transaction) => Promise<void> | void;

/** For a long job. */
export interface Shift {
  /** Aborts when the worker wants to stop. */
  stopping: AbortSignal;
  /** Commits part of the work, and makes `ids` the job's own, for a later attempt to see. False if the lease is lost. */
  checkpoint(ids: string[], commit: Commit): Promise<boolean>;
}

export interface Backlog {
  /** When the oldest job was queued that is neither a dream nor held up by an error. */
  oldest?: number;
  dreamJobIds: string[];
}

/** A job can be cut off anywhere and run again, so all that it does before its commit must be safe to repeat. */
export interface Task {
  kind: string;
  run(job: LeasedJob, shift: Shift): Promise<Commit>;
}
