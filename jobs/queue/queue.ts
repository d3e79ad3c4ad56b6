import { EventEmitter } from 'node:events';
import type { Clock } from '../../src/domain/clock.ts';
import { type Graph, only, type Runner, type Transaction } from '../../src/graph/graph.ts';
import type { JobReport, JobState, JobSummary, NewJob } from './job.ts';

/** The queue as its producers and observers see it. `Leases` is the workers' side. */
export class JobQueue extends EventEmitter<{ work: [] }> {
  readonly #graph: Graph;
  readonly #clock: Clock;

  constructor(graph: Graph, clock: Clock) {
    super();
    this.#graph = graph;
    this.#clock = clock;
  }

  /** Runs a transaction that may add jobs, then wakes this process's worker. Other processes poll. */
  async transaction<Result>(work: (tx: Transaction) => Promise<Result>): Promise<Result> {
    const result = await this.#graph.transaction(work);
    this.emit('work');
    return result;
  }

  /** Takes the transaction of the jobs' cause, so that neither is ever stored without the other. */
  async enqueue(tx: Runner, newJobs: NewJob[]): Promise<void> {
    const jobs = newJobs.map((job) => ({ lane: 'main', ...job, dueAt: job.urgent ? 0 : this.#clock.now() }));
    if (jobs.length > 0) await tx.run('jobs/enqueue', { jobs });
  }

  /** Gives failed jobs a fresh set of attempts: all of them, those named, or those about any of some ids. */
  async retry(
    tx: Runner,
    space: string,
    { jobIds, about }: { jobIds?: string[]; about?: string[] } = {},
  ): Promise<number> {
    const parameters = { space, jobIds: jobIds ?? null, about: about ?? null, now: this.#clock.now() };
    return only(await tx.run<{ count: number }>('jobs/retry', parameters)).count;
  }

  async cancel(tx: Runner, spaces: string[], kind: string): Promise<void> {
    await tx.run('jobs/cancel', { spaces, kind });
  }

  async summary(space: string): Promise<JobSummary> {
    return only(await this.#graph.run<JobSummary>('jobs/summary', { space }));
  }

  async list(space: string, state: JobState | null, first: number, after: string): Promise<JobReport[]> {
    return (await this.#graph.run<{ job: JobReport }>('jobs/list', { space, state, first, after })).map(
      ({ job }) => job,
    );
  }
}
