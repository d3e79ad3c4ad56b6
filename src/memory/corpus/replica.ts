import { chunk, isEqual, Mutex, pick } from 'es-toolkit';
import { type CorpusHead, type Era, revisionsFrom, sourcesOf } from '../../graph/corpus.ts';
import type { Runner } from '../../graph/graph.ts';
import { Corpus } from './corpus.ts';

/** Small enough that reading them doesn't hold up other requests. */
const MEMORIES_AT_ONCE = 250;
const CONTENT = ['ownerId', 'erasures', 'revision', 'lastWritten'] as const;

/** It changes with each erasure, also of the whole space. */
export const eraOf = ({ ownerId, erasures }: Era): string => `${ownerId} ${erasures}`;

/** One space's corpus, kept in step with what any process writes to Neo4j. */
export class Replica {
  corpus: Corpus = new Corpus();
  readonly #graph: Runner;
  readonly #space: string;
  readonly #lock = new Mutex();
  /** The corpus holds all that could be seen at this head. */
  #head?: CorpusHead;

  constructor(graph: Runner, space: string) {
    this.#graph = graph;
    this.#space = space;
  }

  get busy(): boolean {
    return this.#lock.isLocked;
  }

  isAt(head: CorpusHead): boolean {
    return !this.busy && this.#holds(head);
  }

  /** It may hold what has been erased since. */
  predates(era: Era | undefined): boolean {
    return this.#head !== undefined && (!era || eraOf(era) !== eraOf(this.#head));
  }

  /** Has the next catching up compare every memory, as it does after an erasure. */
  distrust(): void {
    this.#head = undefined;
  }

  /** It stops, and gives false, as soon as `mayGrow` does. */
  async catchUp(head: CorpusHead, mayGrow: () => boolean): Promise<boolean> {
    await this.#lock.acquire();
    try {
      if (this.#holds(head)) return true;
      for (const ids of chunk(await this.#outdatedIds(head), MEMORIES_AT_ONCE)) {
        if (!mayGrow()) return false;
        for (const source of await sourcesOf(this.#graph, this.#space, ids)) this.corpus.set(source);
      }
      this.#head = head;
      return true;
    } finally {
      this.#lock.release();
    }
  }

  /** Dreams and feedback take no revision, and write nothing that a corpus holds. */
  #holds(head: CorpusHead): boolean {
    return this.#head !== undefined && isEqual(pick(head, CONTENT), pick(this.#head, CONTENT));
  }

  async #outdatedIds({ ownerId, erasures }: CorpusHead): Promise<string[]> {
    const held = this.#head;
    const onlyGrew = held?.ownerId === ownerId && held.erasures === erasures;
    const revisions = await revisionsFrom(this.#graph, this.#space, onlyGrew ? held.revision : 0);
    // An erasure also rewrites the terms of passages that stood under an erased heading, so whatever changed is read anew.
    if (!onlyGrew) this.corpus = this.corpus.keeping(({ id, revision }) => revisions.get(id) === revision);
    const { entries } = this.corpus;
    return [...revisions.keys()].filter((id) => entries.get(id)?.revision !== revisions.get(id));
  }
}
