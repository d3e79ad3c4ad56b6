import { sumBy } from 'es-toolkit';
import { LRUCache } from 'lru-cache';
import { type Clock, within } from '../../domain/clock.ts';
import type { Log } from '../../domain/log.ts';
import { type CorpusHead, corpusHead, erasureCounts } from '../../graph/corpus.ts';
import type { Runner } from '../../graph/graph.ts';
import type { Metrics } from '../metrics.ts';
import type { Corpus } from './corpus.ts';
import { eraOf, Replica } from './replica.ts';

export interface CorporaParts {
  graph: Runner;
  clock: Clock;
  log: Log;
  metrics: Metrics;
  memoryMb: number;
}

/** A space's corpus, or else the reason why it isn't in memory. */
export type Opened = { corpus: Corpus } | { corpus?: undefined; reason: string };

/** Past this, an answer from part of the space is worth more than waiting. The reading goes on. */
const DEADLINE_MS = 5_000;
const MOST_SPACES = 10_000;

class StillLoading extends Error {}

/** The spaces whose corpus is in memory, within a budget. The one used longest ago makes room. */
export class Corpora {
  readonly #parts: CorporaParts;
  readonly #replicas = new LRUCache<string, Replica>({ max: MOST_SPACES });
  /** Spaces that don't fit, with their era then. Only an erasure can make one smaller. */
  readonly #tooLarge = new LRUCache<string, string>({ max: MOST_SPACES });
  readonly #reading = new Set<Promise<unknown>>();
  #closed = false;

  constructor(parts: CorporaParts) {
    this.#parts = parts;
  }

  get bytes(): number {
    return sumBy([...this.#replicas.values()], ({ corpus }) => corpus.bytes);
  }

  /** What is held of a space, which may be out of date. */
  peek(space: string): Corpus | undefined {
    return this.#replicas.peek(space)?.corpus;
  }

  async open(space: string, head: CorpusHead): Promise<Opened> {
    const { graph, clock, metrics, memoryMb } = this.#parts;
    const tooLarge = { reason: `It needs more than the ${memoryMb} MB that REVERIE_RANKING_MEMORY_MB allows.` };
    if (this.#tooLarge.get(space) === eraOf(head)) return tooLarge;
    const replica = this.#replicas.get(space) ?? new Replica(graph, space);
    this.#replicas.set(space, replica);
    metrics.countLookup('corpus', replica.isAt(head));
    if (replica.isAt(head)) return { corpus: replica.corpus };
    try {
      const reading = this.#track(this.#catchUp(space, replica, head));
      return (await within(clock, DEADLINE_MS, reading, () => new StillLoading()))
        ? { corpus: replica.corpus }
        : tooLarge;
    } catch (error) {
      if (error instanceof StillLoading) return { reason: 'It is still being read into memory.' };
      throw error;
    }
  }

  /** Call it once an erasure is committed. It clears memory in the background; no recall shows what is erased meanwhile. */
  dropErased(space: string): void {
    const replica = this.#replicas.peek(space);
    if (!replica) return;
    const refresh = async (): Promise<void> => {
      replica.distrust();
      const head = await corpusHead(this.#parts.graph, space);
      if (head) await this.#catchUp(space, replica, head);
      else this.#replicas.delete(space);
    };
    this.#track(refresh()).catch(() => this.#replicas.delete(space));
  }

  /** Does the same for what other processes have erased. */
  async dropErasedElsewhere(): Promise<void> {
    const held = [...this.#replicas.entries()];
    if (held.length === 0) return;
    const heads = await erasureCounts(
      this.#parts.graph,
      held.map(([space]) => space),
    );
    for (const [space, replica] of held) if (replica.predates(heads.get(space))) this.dropErased(space);
  }

  /** Resolves when nothing is being read. */
  async settled(): Promise<void> {
    await Promise.allSettled(this.#reading);
  }

  close(): Promise<void> {
    this.#closed = true;
    return this.settled();
  }

  /** Whoever began the work may have stopped waiting for it, so a failure is logged too. */
  #track<Result>(work: Promise<Result>): Promise<Result> {
    const logged = work
      .catch((err: unknown) => this.#parts.log.warn({ err }, "A space couldn't be read into memory."))
      .finally(() => this.#reading.delete(logged));
    this.#reading.add(logged);
    return work;
  }

  async #catchUp(space: string, replica: Replica, head: CorpusHead): Promise<boolean> {
    const fits =
      (await replica.catchUp(head, () => !this.#closed && this.#makeRoom(replica))) && this.#makeRoom(replica);
    if (!fits) {
      this.#replicas.delete(space);
      this.#tooLarge.set(space, eraOf(head));
    }
    return fits;
  }

  /** False if it exceeds the budget by itself. */
  #makeRoom(needy: Replica): boolean {
    const budget = this.#parts.memoryMb * 2 ** 20;
    if (needy.corpus.bytes > budget) return false;
    let excess = this.bytes - budget;
    for (const [space, replica] of excess > 0 ? [...this.#replicas.rentries()] : []) {
      if (excess <= 0) break;
      if (replica === needy || (replica as Replica).busy) continue;
      excess -= (replica as Replica).corpus.bytes;
      this.#replicas.delete(space as string);
    }
    return true;
  }
}
