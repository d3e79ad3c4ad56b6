import { Semaphore } from 'es-toolkit';
import { LRUCache } from 'lru-cache';
import type { JobQueue } from '../../../jobs/queue/queue.ts';
import type { Clock } from '../../domain/clock.ts';
import { TooSoon } from '../../domain/errors.ts';
import { type Closure, closed } from '../../domain/space.ts';
import type { Graph } from '../../graph/graph.ts';
import { closedSpaces, SPACE_CLOSED } from '../../graph/whole-spaces.ts';

interface AdmissionParts {
  graph: Graph;
  queue: JobQueue;
  clock: Clock;
  queueLimit: number;
}

interface Reading<Value> {
  value: Value;
  at: number;
}

/** Asking Neo4j for every request would add a round trip to each. */
const TRUSTED_MS = 1_000;
const SPACES_REMEMBERED = 10_000;
const WRITES_AT_ONCE = 4;
const RETRY_SECONDS = 10;

/** Whether a space takes a request now. A yes may be a second old; a no is always fresh. */
export class Admission {
  readonly #parts: AdmissionParts;
  readonly #roomSeenAt = new LRUCache<string, number>({ max: SPACES_REMEMBERED });
  readonly #lines = new Map<string, { turns: Semaphore; length: number }>();
  #closed?: Reading<Map<string, Closure>>;
  /** How often this process has closed a space. */
  #closings = 0;

  constructor(parts: AdmissionParts) {
    this.#parts = parts;
    parts.graph.commits.on(SPACE_CLOSED, () => {
      this.#closed = undefined;
      this.#closings++;
    });
  }

  async checkOpen(space: string): Promise<void> {
    const { graph, clock } = this.#parts;
    if (this.#isFresh(this.#closed?.at) && !this.#closed?.value.has(space)) return;
    const [closings, at] = [this.#closings, clock.now()];
    const value = await closedSpaces(graph);
    if (closings === this.#closings) this.#closed = { value, at };
    const closure = value.get(space);
    if (closure) throw closed(closure);
  }

  async checkRoom(space: string): Promise<void> {
    const { queue, clock, queueLimit } = this.#parts;
    if (this.#isFresh(this.#roomSeenAt.get(space))) return;
    const { pending } = await queue.summary(space);
    if (pending < queueLimit) return void this.#roomSeenAt.set(space, clock.now());
    const [has, most] = [pending, queueLimit].map((count) => count.toLocaleString('en'));
    throw new TooSoon(
      `The space has ${has} pending jobs, and the limit is ${most}. Wait until status.pendingJobs falls, and send it again.`,
      RETRY_SECONDS,
    );
  }

  /** Writes wait for their space's lock anyway. Waiting here, they hold none of the connections that other spaces need. */
  async inTurn<Result>(space: string, write: () => Promise<Result>): Promise<Result> {
    const line = this.#lines.get(space) ?? { turns: new Semaphore(WRITES_AT_ONCE), length: 0 };
    this.#lines.set(space, line);
    line.length++;
    await line.turns.acquire();
    try {
      return await write();
    } finally {
      line.turns.release();
      if (--line.length === 0) this.#lines.delete(space);
    }
  }

  #isFresh(at: number | undefined): boolean {
    return at !== undefined && this.#parts.clock.now() - at < TRUSTED_MS;
  }
}
