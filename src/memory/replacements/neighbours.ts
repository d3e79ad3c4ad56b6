import { maxBy, sortBy, uniq, zip } from 'es-toolkit';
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
  /** Its cosine with the statement that it is near to. */
  similarity: number;
}

const SEARCHED = 8;

/** Finds the statements that are nearest in meaning to others, and reads each passage and vector once. */
export class Neighbours {
  readonly #engine: Engine;
  readonly #scope: Scope;
  readonly #opening: Opening;
  readonly #passageVectors = new Map<string, Float32Array>();
  readonly #textVectors = new Map<string, Float32Array>();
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
    await this.#readVectors(statements);
    const found: string[][] = [];
    for (const [at, statement] of statements.entries())
      found.push(await this.#search(statement, filtersOf(statement, at)));
    await this.statementsIn(found.flat());
    const closest = statements.map(({ text }, at) => {
      const coverage = coverageOf(queryTerms(text), this.#engine.thesaurus);
      return (found[at] ?? []).flatMap(
        (id) => maxBy(this.#statements.get(id) ?? [], (one) => coverage(one.text)) ?? [],
      );
    });
    // A long passage's vector is a blur of its sentences, and a store centres its scores on the space's mean.
    await this.#readVectors(closest.flat());
    return zip(statements, closest).map(([statement, others]) => {
      const near = others.map((other) => ({ ...other, similarity: this.#similarity(statement, other) }));
      return sortBy(near, [({ similarity }) => -similarity]).filter(({ similarity }) => similarity >= least);
    });
  }

  async #search(statement: Statement, filters: Filter[]): Promise<string[]> {
    const vector = this.#vectorOf(statement);
    if (!vector) return [];
    const mark = this.#opening.collection === this.#scope.collection ? this.#opening : undefined;
    const found = await Promise.all(
      filters.map((filter) => this.#engine.vectors.store.search(this.#scope, vector, filter, SEARCHED + 1, { mark })),
    );
    return uniq(found.flat().map(({ id }) => id)).filter((id) => id !== statement.memory.id);
  }

  #similarity(one: Statement, other: Statement): number {
    const [first, second] = [this.#vectorOf(one), this.#vectorOf(other)];
    return first && second ? dot(first, second) : 0;
  }

  #vectorOf(statement: Statement): Float32Array | undefined {
    const stored = isMostOfPassage(statement) ? this.#passageVectors.get(statement.memory.id) : undefined;
    return stored ?? this.#textVectors.get(embeddedText(statement));
  }

  async #readVectors(statements: Statement[]): Promise<void> {
    const { vectors } = this.#engine;
    const lacking = (): Statement[] => statements.filter((one) => !this.#vectorOf(one));
    const ids = uniq(lacking().flatMap((one) => (isMostOfPassage(one) ? one.memory.id : [])));
    for (const { id, vector } of ids.length > 0 ? await vectors.store.get(this.#scope, ids) : [])
      this.#passageVectors.set(id, vector);
    const texts = uniq(lacking().map(embeddedText));
    // The job that indexes its passage reports what the embedder refuses.
    for (const [text, vector] of zip(texts, await embedEach(vectors, texts)))
      if (vector instanceof Float32Array) this.#textVectors.set(text, vector);
  }
}

/** A speaker's name would draw a statement to all their turns. */
const embeddedText = (statement: Statement): string => (statement.memory.speaker ? statement.text : shown(statement));

const isMostOfPassage = ({ memory, text }: Statement): boolean =>
  !memory.speaker && text.length >= 0.7 * memory.text.length;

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
