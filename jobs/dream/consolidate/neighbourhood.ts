import { uniq } from 'es-toolkit';
import type { DerivedMemory } from '../../../src/domain/dream/derived.ts';
import { ORDINARY } from '../../../src/domain/filter.ts';
import { dot } from '../../../src/domain/vector.ts';
import { heirIdsOf } from '../../../src/graph/consolidation.ts';
import { derivedById } from '../../../src/graph/derived.ts';
import { derivedShelfOf } from '../../../src/vectors/store.ts';
import type { PassContext } from '../work/pass-context.ts';

/** More than are used, as some that are found are later ones, or have been replaced. */
const SEARCHED = 16;
const MOST_SEARCHED = 1024;

export interface Neighbour {
  memory: DerivedMemory;
  cosine: number;
}

interface Placed {
  memory: DerivedMemory;
  vector: Float32Array;
}

const isStanding = ({ expiredAt, derivation }: DerivedMemory): boolean =>
  !expiredAt && derivation.form === 'STATEMENT' && derivation.archivings.length % 2 === 0;

/**
 * Finds the standing statements near one, among those that have had their turn. Copies of an oft-repeated one can fill a whole
 * search, so the first of them searches past the rest and hands on what it found, and a folded one stands for its heir.
 */
export class Neighbourhood {
  readonly #context: PassContext;
  readonly #waiting: Set<string>;
  readonly #handedOn = new Map<string, string[]>();

  constructor(context: PassContext, waiting: string[]) {
    this.#context = context;
    this.#waiting = new Set(waiting);
  }

  /** These may be neighbours from now on. */
  admit(ids: string[]): void {
    for (const id of ids) this.#waiting.delete(id);
  }

  /** Each statement with its neighbours, nearest first. One that has no vector yet is left for the next dream. */
  async *around(ids: string[]): AsyncGenerator<[DerivedMemory, Neighbour[]]> {
    const own = await this.#standing(ids);
    const found = await this.#search(ids.flatMap((id) => own.get(id) ?? []));
    const others = await this.#standing(uniq([...found.values()].flat()));
    for (const [id, otherIds] of found) {
      const { memory: statement, vector } = own.get(id) as Placed;
      const neighbours = otherIds.flatMap((otherId): Neighbour | [] => {
        const other = this.#waiting.has(otherId) ? undefined : others.get(otherId);
        return other ? { memory: other.memory, cosine: dot(vector, other.vector) } : [];
      });
      this.admit([id]);
      yield [statement, neighbours.sort((a, b) => b.cosine - a.cosine)];
    }
  }

  async #standing(ids: string[]): Promise<Map<string, Placed>> {
    const { engine, space, read } = this.#context;
    const [memories, vectors] = await Promise.all([
      derivedById(engine.graph, space, ids),
      read.vectors(ids, 'derived'),
    ]);
    return new Map(
      memories.filter(isStanding).flatMap((memory): [string, Placed][] => {
        const vector = vectors.get(memory.id);
        return vector ? [[memory.id, { memory, vector }]] : [];
      }),
    );
  }

  async #search(statements: Placed[]): Promise<Map<string, string[]>> {
    const { engine, space } = this.#context;
    const found: [string, string[]][] = [];
    const hasHadItsTurn = (id: string): boolean => !this.#waiting.has(id) || found.some(([before]) => before === id);
    for (const { memory, vector } of statements) {
      const handedOn = this.#handedOn.get(memory.text);
      const nearest = (await this.#nearestIds(vector, SEARCHED, !handedOn)).filter(hasHadItsTurn);
      if (!handedOn) this.#handedOn.set(memory.text, [memory.id, ...nearest.slice(0, SEARCHED)]);
      found.push([memory.id, [...(handedOn ?? []), ...nearest]]);
    }
    const heirs = await heirIdsOf(engine.graph, space, uniq(found.flatMap(([, ids]) => ids)));
    return new Map(found.map(([id, ids]) => [id, uniq(ids.map((other) => heirs.get(other) ?? other))]));
  }

  async #nearestIds(vector: Float32Array, limit: number, pastCopies: boolean): Promise<string[]> {
    const { engine, space } = this.#context;
    const { vectors } = engine;
    const candidates = await vectors.use(({ name }) =>
      vectors.store.search(
        { collection: name, space: derivedShelfOf(space) },
        vector,
        { ...ORDINARY, kinds: ['PROPOSITION'] },
        limit,
      ),
    );
    // Each store scales its scores in its own way, but copies always tie.
    const endsInCopies = candidates.length === limit && candidates[limit / 2]?.score === candidates.at(-1)?.score;
    return pastCopies && endsInCopies && limit < MOST_SEARCHED
      ? this.#nearestIds(vector, limit * 2, true)
      : candidates.map(({ id }) => id);
  }
}
