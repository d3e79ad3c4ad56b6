import { Mutex } from 'es-toolkit';
import { keyOf, type Scope } from '../store.ts';
import { Arena } from './arena.ts';
import { SpaceIndex } from './space-index.ts';

/** A space's place in memory. */
export interface Resident {
  readonly collection: string;
  readonly lock: Mutex;
  /** Made when its first vector is read. */
  index?: SpaceIndex;
  /** The index holds every stored change up to this one. */
  sequence: number;
  users: number;
}

/** The spaces whose vectors are in memory, within a budget. The one used longest ago makes room. */
export class Residents {
  readonly #budgetBytes: number;
  /** In order of last use. */
  readonly #residents = new Map<string, Resident>();
  readonly #arenas = new Map<string, Arena>();

  constructor(budgetBytes: number) {
    this.#budgetBytes = budgetBytes;
  }

  get bytes(): number {
    let bytes = 0;
    for (const { index } of this.#residents.values()) bytes += index?.bytes ?? 0;
    return bytes;
  }

  /** One user of a space at a time, and the space stays in memory meanwhile. */
  async use<Result>(scope: Scope, work: (resident: Resident) => Promise<Result>): Promise<Result> {
    const key = keyOf(scope);
    const resident = this.#residents.get(key) ?? {
      collection: scope.collection,
      lock: new Mutex(),
      sequence: 0,
      users: 0,
    };
    this.#residents.delete(key);
    this.#residents.set(key, resident);
    resident.users++;
    await resident.lock.acquire();
    try {
      return await work(resident);
    } finally {
      resident.lock.release();
      if (--resident.users === 0 && !resident.index?.bytes) this.#residents.delete(key);
    }
  }

  newIndex(collection: string, kernel: WebAssembly.Module, dimensions: number): SpaceIndex {
    const arena = this.#arenas.get(collection) ?? new Arena(kernel, dimensions);
    this.#arenas.set(collection, arena);
    return new SpaceIndex(arena);
  }

  /** False if the spaces in use leave no room for this much more. */
  makeRoom(bytes: number): boolean {
    let excess = this.bytes + bytes - this.#budgetBytes;
    for (const [key, { index, users }] of this.#residents) {
      if (excess <= 0) break;
      if (users > 0) continue;
      excess -= index?.bytes ?? 0;
      index?.clear();
      this.#residents.delete(key);
    }
    return excess <= 0;
  }

  forget(collection: string): void {
    this.#arenas.delete(collection);
    for (const [key, resident] of this.#residents) if (resident.collection === collection) this.#residents.delete(key);
  }
}
