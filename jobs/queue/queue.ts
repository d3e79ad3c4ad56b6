import type { Clock } from '../../src/domain/clock.ts';
import { type Graph, only, type Runner, type Transaction } from '../../src/graph/graph.ts';
import {
  type Backlog,
  type JobReport,
  type JobState,
  type JobSummary,
  LANES,
  type NewJob,
  type UnfinishedJob,
  workIn,
} from './job.ts';

/** The queue as its producers and observers see it. `Leases` is the workers' side. */
export class JobQueue {
  readonly #graph: Graph;
  readonly #clock: Clock;

  constructor(graph: Graph, clock: Clock) {
    this.#graph = graph;
    this.#clock = clock;
  }

  /** Takes the transaction of the jobs' cause, so that neither is ever stored without the other. */
  enqueue(tx: Transaction, newJobs: NewJob[]): void {
    const now = this.#clock.now();
    const jobs = newJobs.map((job) => ({
      ...job,
      lane: job.lane ?? 'main',
      dueAt: job.urgent ? 0 : now + (job.delayMs ?? 0),
    }));
    for (const { lane } of jobs) tx.announce(workIn(lane));
    if (jobs.length > 0) tx.send('jobs/enqueue', { jobs, now });
  }

  /** Gives failed jobs a fresh set of attempts: all of them, those named, or those about any of some ids. */
  async retry(
    tx: Transaction,
    space: string,
    { jobIds, about }: { jobIds?: string[]; about?: string[] } = {},
  ): Promise<number> {
    const parameters = { space, jobIds: jobIds ?? null, about: about ?? null, now: this.#clock.now() };
    for (const lane of LANES) tx.announce(workIn(lane));
    return only(await tx.run<{ count: number }>('jobs/retry', parameters)).count;
  }

  async cancel(tx: Runner, spaces: string[], kind: string): Promise<void> {
    await tx.run('jobs/cancel', { spaces, kind });
  }

  /** Cancels up to `limit` of a space's jobs, less those of some kinds, and answers with how many. */
  async cancelSome(tx: Runner, space: string, keptKinds: string[], limit: number): Promise<number> {
    return only(await tx.run<{ count: number }>('jobs/delete-some', { space, keptKinds, limit })).count;
  }

  async summary(space: string): Promise<JobSummary> {
    const read = async (): Promise<JobSummary> => only(await this.#graph.run<JobSummary>('jobs/summary', { space }));
    const summary = await read();
    // A commit shows piece by piece, so one look can fall between a job's end and the start of the one that it queued.
    return summary.pending > 0 ? summary : read();
  }

  /** Whether a space has a job of these kinds that has never failed. */
  async has(runner: Runner, space: string, kinds: string[], states: JobState[]): Promise<boolean> {
    return only(await runner.run<{ found: boolean }>('jobs/any', { space, kinds, states })).found;
  }

  /** Over all spaces. */
  depths(): Promise<{ lane: string; state: JobState; count: number }[]> {
    return this.#graph.run('jobs/depths', { lanes: LANES });
  }

  /** Oldest first. */
  async unfinished(space: string): Promise<UnfinishedJob[]> {
    return (await this.#graph.run<{ job: UnfinishedJob }>('jobs/unfinished', { space })).map(({ job }) => job);
  }

  async backlog(runner: Runner, space: string): Promise<Backlog> {
    return only(await runner.run<Backlog>('jobs/backlog', { space }));
  }

  async list(space: string, state: JobState | null, first: number, after: string): Promise<JobReport[]> {
    return (await this.#graph.run<{ job: JobReport }>('jobs/list', { space, state, first, after })).map(
      ({ job }) => job,
    );
  }
}
