import { maxBy, sortBy, uniq } from 'es-toolkit';
import { type Filter, ORDINARY } from '../../domain/filter.ts';
import type { Role } from '../../domain/memory.ts';
import { periodOf } from '../../domain/moment.ts';
import { dot } from '../../domain/vector.ts';
import type { Opening } from '../../graph/corpus.ts';
import { memoriesWithFacets } from '../../graph/memories.ts';
import { coverageOf } from '../../language/statements.ts';
import { queryTerms } from '../../language/terms.ts';
import type { Scope } from '../../vectors/store.ts';
import type { Engine } from '../engine.ts';
import { embedEach } from '../indexing/embed-each.ts';
import { STATING_KINDS, type Statement, shown, statementsOf } from './statement.ts';

export interface Neighbour extends Statement {
  /** The cosine between its passage and the statement that it is near to. */
  similarity: number;
}

const SEARCHED = 8;

/** Finds the statements that are nearest in meaning to others, and reads each passage and vector once. */
export class Neighbours {
  readonly #engine: Engine;
  readonly #scope: Scope;
  readonly #opening: Opening;
  readonly #vectors = new Map<string, Float32Array>();
  readonly #statements = new Map<string, Statement[]>();

  constructor(engine: Engine, scope: Scope, opening: Opening) {
    this.#engine = engine;
    this.#scope = scope;
    this.#opening = opening;
  }

  async statementsIn(ids: string[]): Promise<Statement[]> {
    const unread = uniq(ids).filter((id) => !this.#statements.has(id));
    for (const { memory } of await memoriesWithFacets(this.#engine.graph, this.#scope.space, unread))
      this.#statements.set(memory.id, statementsOf(memory));
    return ids.flatMap((id) => this.#statements.get(id) ?? []);
  }

  /** For each, nearest first, among what passes any of its filters. */
  async of(
    statements: Statement[],
    filtersOf: (one: Statement, at: number) => Filter[],
    least: number,
  ): Promise<Neighbour[][]> {
    const { vectors, thesaurus } = this.#engine;
    const own = await this.#vectorsOf(statements);
    const mark = this.#opening.collection === this.#scope.collection ? this.#opening : undefined;
    const found: string[][] = [];
    for (const [at, statement] of statements.entries()) {
      const vector = own[at];
      // The job that indexes its passage reports what the embedder refuses.
      const search = async (filter: Filter): Promise<{ id: string }[]> =>
        vector instanceof Float32Array
          ? await vectors.store.search(this.#scope, vector, filter, SEARCHED + 1, { mark })
          : [];
      const ids = (await Promise.all(filtersOf(statement, at).map(search))).flat().map(({ id }) => id);
      found.push(uniq(ids).filter((id) => id !== statement.memory.id));
    }
    await this.#readVectors(found.flat());
    // A store's scores are centred on the space's mean, which in a small space says nothing.
    const near = found.map((ids, at) =>
      ids
        .map((id) => ({ id, similarity: dot(this.#vectors.get(id) ?? new Float32Array(), own[at] as Float32Array) }))
        .filter(({ similarity }) => similarity >= least),
    );
    await this.statementsIn(near.flat().map(({ id }) => id));
    return statements.map(({ text }, at) => {
      const coverage = coverageOf(queryTerms(text), thesaurus);
      return sortBy(near[at] ?? [], [({ similarity }) => -similarity]).flatMap(({ id, similarity }) => {
        const closest = maxBy(this.#statements.get(id) ?? [], (other) => coverage(other.text));
        return closest ? { ...closest, similarity } : [];
      });
    });
  }

  /** A statement that is most of its passage has that passage's vector, unless a speaker's name would draw it to all their turns. */
  async #vectorsOf(statements: Statement[]): Promise<(Float32Array | Error | undefined)[]> {
    const isMost = ({ memory, text }: Statement): boolean => !memory.speaker && text.length >= 0.7 * memory.text.length;
    await this.#readVectors(statements.filter(isMost).map(({ memory }) => memory.id));
    const stored = statements.map((one) => (isMost(one) ? this.#vectors.get(one.memory.id) : undefined));
    const embedded = await embedEach(
      this.#engine.vectors,
      statements.filter((_, at) => !stored[at]).map((one) => (one.memory.speaker ? one.text : shown(one))),
    );
    return stored.map((vector) => vector ?? embedded.shift());
  }

  async #readVectors(ids: string[]): Promise<void> {
    const unread = uniq(ids).filter((id) => !this.#vectors.has(id));
    const points = unread.length > 0 ? await this.#engine.vectors.store.get(this.#scope, unread) : [];
    for (const { id, vector } of points) this.#vectors.set(id, vector);
  }
}

const among = (roles: Role[], limits: Partial<Filter>): Filter => ({
  ...ORDINARY,
  kinds: STATING_KINDS,
  states: ['ACTIVE', 'ARCHIVED'],
  roles,
  ...limits,
});

export function saidBefore({ memory }: Statement, roles: Role[]): Filter {
  return among(roles, { occurredBefore: periodOf(memory).lastInstant + 1 });
}

/** What arrived later looks back for itself. */
export function saidAfterYetStoredBefore({ memory }: Statement): Filter {
  return among(['USER'], { occurredFrom: periodOf(memory).lastInstant + 1, knownAt: memory.recordedAt - 1 });
}
