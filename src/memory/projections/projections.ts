import { LRUCache } from 'lru-cache';
import type { Clock } from '../../domain/clock.ts';
import type { Log } from '../../domain/log.ts';
import type { Candidate } from '../../domain/ranking.ts';
import type { Runner } from '../../graph/graph.ts';
import { isUpToDate, walkProjection } from '../../graph/projections.ts';
import type { Metrics } from '../metrics.ts';
import { BuildQueue } from './build-queue.ts';
import { Catalog } from './catalog.ts';
import { tiersOf } from './tiers.ts';

interface NoWalk {
  reason: 'BUILDING' | 'TOO_LARGE' | 'FAILED';
  /** For the caller: the cause, and the remedy. */
  message: string;
}

/** `stale` says that the space has changed since its projection was made. */
export type Walk = { candidates: Candidate[]; stale: boolean } | NoWalk;

export interface ProjectionParts {
  graph: Runner;
  clock: Clock;
  log: Log;
  metrics: Metrics;
  memoryMb: number;
}

interface LastBuild {
  /** When the next may start. */
  restsUntil: number;
  refusal?: NoWalk;
  /** At this revision the space is known to be too large, and needn't be measured again. */
  refusedRevision?: number;
}

const MEGABYTE = 2 ** 20;
/** After a build, a space rests for the longer of these, so that an import keeps Neo4j building for a tenth of the time at most. */
const REST = { leastMs: 5_000, timesTheBuild: 9 };
const BUILDING: NoWalk = {
  reason: 'BUILDING',
  message: "The space's graph is being prepared for PageRank. Ask again in a moment.",
};
const FAILED: NoWalk = {
  reason: 'FAILED',
  message:
    "The space's graph couldn't be prepared for PageRank. The server's log says why, and it will be tried again.",
};

/** Personalised PageRank over copies of spaces' graphs, which GDS holds in memory and which are made in the background. */
export class Projections {
  readonly #parts: ProjectionParts;
  readonly #catalog: Catalog;
  readonly #builds: BuildQueue;
  readonly #lastBuilds = new LRUCache<string, LastBuild>({ max: 1_000 });

  constructor(parts: ProjectionParts) {
    this.#parts = parts;
    this.#catalog = new Catalog(parts.graph, parts.memoryMb * MEGABYTE);
    this.#builds = new BuildQueue(parts.clock, (space) => this.#build(space));
  }

  /** The current memories that the seeds lead to, best first. No seed gains from itself. It never waits for a build. */
  async walk(space: string, seeds: Candidate[], limit: number): Promise<Walk> {
    const { graph, clock, metrics } = this.#parts;
    const { current, usable } = await this.#catalog.standingOf(space);
    if (!current) return { candidates: [], stale: false };
    this.#catalog.noteUse(space);
    metrics.countLookup('projection', isUpToDate(usable, current));
    const { restsUntil = clock.now(), refusal, refusedRevision } = this.#lastBuilds.get(space) ?? {};
    const restMs = restsUntil - clock.now();
    if (!usable) {
      if (refusedRevision !== current.revision) this.#builds.ask(space, refusal ? restMs : 0);
      return refusal ?? BUILDING;
    }

    const stale = !isUpToDate(usable, current);
    // GDS knows no weights in a graph without edges, and would refuse to run.
    const candidates = usable.edges === 0 ? [] : await walkProjection(graph, space, usable, tiersOf(seeds), limit);
    // Only now, as the refresh drops the projection that was being walked.
    if (stale || !candidates) this.#builds.ask(space, candidates ? restMs : 0);
    return candidates ? { candidates, stale } : BUILDING;
  }

  /** Call it once an erasure is committed. A failure is only logged: the erasure stands, and no walk uses what is left. */
  async dropErased(space: string): Promise<void> {
    try {
      await this.#catalog.dropSpare(space);
    } catch (err) {
      this.#parts.log.warn({ err }, "An erased space's projection couldn't be dropped. Its next build will drop it.");
    }
  }

  /** Resolves when no build is running or due. A refresh that waits for its space's rest to end isn't due. */
  settled(): Promise<void> {
    return this.#builds.settled();
  }

  async close(): Promise<void> {
    await this.#builds.close();
    await this.#catalog.dropOwn();
  }

  async #build(space: string): Promise<void> {
    const { clock, log, memoryMb } = this.#parts;
    const startedAt = clock.now();
    let outcome: Omit<LastBuild, 'restsUntil'> = {};
    try {
      const excess = await this.#catalog.build(space);
      if (excess) outcome = { refusal: tooLarge(excess.bytes, memoryMb), refusedRevision: excess.revision };
    } catch (err) {
      log.error({ err }, "A space's projection couldn't be built.");
      outcome = { refusal: FAILED };
    }
    const restMs = Math.max(REST.leastMs, REST.timesTheBuild * (clock.now() - startedAt));
    this.#lastBuilds.set(space, { restsUntil: clock.now() + restMs, ...outcome });
  }
}

function tooLarge(bytes: number, memoryMb: number): NoWalk {
  const sizes = `about ${Math.ceil(bytes / MEGABYTE)} MB for PageRank, and the limit is ${memoryMb}`;
  return { reason: 'TOO_LARGE', message: `The space's graph needs ${sizes}. Raise REVERIE_PROJECTION_MEMORY_MB.` };
}
