import { groupBy, uniq } from 'es-toolkit';
import type { Rules, Standing } from './derive/derive.ts';
import { heldAt, type Triple } from './fact.ts';
import type { Predicate } from './predicate.ts';

interface Recorded {
  recordedAt: number;
  expiredAt?: number;
}

export type Definition = Predicate & Recorded;

export interface Relative {
  id: string;
  name: string;
  merges: (Recorded & { intoId: string })[];
}

/** Some assertions, or the facts made of them. One of the two ids may be left open. */
export type Scope = Partial<Triple> & Pick<Triple, 'predicate'>;

/** All besides assertions that facts depend on, with its history: merges of entities, and the rules of predicates. */
export class World {
  readonly #definitions: Map<string, Definition[]>;
  readonly #relatives = new Map<string, Relative>();
  /** For each entity, all that it has ever been merged with, and itself. */
  readonly #families = new Map<string, string[]>();

  readonly #builtIn: (name: string) => Rules | undefined;

  constructor(definitions: Definition[], builtIn: (name: string) => Rules | undefined) {
    this.#builtIn = builtIn;
    const byName = groupBy(definitions, ({ name }) => `=${name}`);
    this.#definitions = new Map(Object.entries(byName).map(([name, versions]) => [name.slice(1), versions]));
  }

  knows(entityId: string): boolean {
    return this.#relatives.has(entityId);
  }

  addFamily(family: Relative[]): void {
    const ids = family.map(({ id }) => id).sort();
    for (const relative of family) {
      this.#relatives.set(relative.id, relative);
      this.#families.set(relative.id, ids);
    }
  }

  at(time: number): Standing {
    const rootOf = (id: string): string => {
      const merge = this.#relatives.get(id)?.merges.find((candidate) => heldAt(candidate, time));
      return merge ? rootOf(merge.intoId) : id;
    };
    return {
      rootOf,
      nameOf: (id) => this.#relatives.get(id)?.name ?? '',
      rulesOf: (name) => ({
        ...this.#defaultRules(name),
        ...this.#definitions.get(name)?.find((version) => heldAt(version, time)),
      }),
    };
  }

  /** The times at which anything changed that bears on these triples. */
  changesFor(triples: Triple[]): number[] {
    const ids = uniq(triples.flatMap(({ subjectId, objectId }) => [subjectId, objectId]));
    const changes: Recorded[] = [
      ...uniq(ids.flatMap((id) => this.familyOf(id))).flatMap((id) => this.#relatives.get(id)?.merges ?? []),
      ...uniq(triples.map(({ predicate }) => predicate)).flatMap((name) => this.#definitions.get(name) ?? []),
    ];
    return changes.flatMap(timesOf);
  }

  /** Where to find all that a triple has ever been joined with, or competed with. */
  scopesOf({ subjectId, predicate, objectId }: Triple): Scope[] {
    const [subjects, objects] = [this.familyOf(subjectId), this.familyOf(objectId)];
    return this.#withOpposite(predicate).flatMap((name): Scope[] => {
      const { singleValued, symmetric } = this.#ever(name);
      const scopes: Scope[] = singleValued
        ? (symmetric ? [...subjects, ...objects] : subjects).map((id) => ({ predicate: name, subjectId: id }))
        : subjects.flatMap((id) => objects.map((other) => ({ predicate: name, subjectId: id, objectId: other })));
      const flipped = scopes.map((scope) => ({
        predicate: name,
        subjectId: scope.objectId,
        objectId: scope.subjectId,
      }));
      return symmetric ? [...scopes, ...flipped] : scopes;
    });
  }

  /** Triples with different keys never bear on each other. */
  groupKeyOf({ subjectId, predicate, objectId }: Triple): string {
    const names = this.#withOpposite(predicate).sort();
    const rules = names.map((name) => this.#ever(name));
    const [singleValued, symmetric] = [rules.some((rule) => rule.singleValued), rules.some((rule) => rule.symmetric)];
    const [subject, object] = [this.familyOf(subjectId)[0], this.familyOf(objectId)[0]];
    if (singleValued) return JSON.stringify([names, symmetric ? '' : subject]);
    return JSON.stringify([names, symmetric ? [subject, object].sort() : [subject, object]]);
  }

  familyOf(id: string): string[] {
    return this.#families.get(id) ?? [id];
  }

  #defaultRules(name: string): Rules {
    return this.#builtIn(name) ?? { singleValued: false, symmetric: false };
  }

  #withOpposite(predicate: string): string[] {
    const opposite = this.#builtIn(predicate)?.opposite;
    return opposite ? [predicate, opposite] : [predicate];
  }

  #ever(name: string): Rules {
    const versions = [this.#defaultRules(name), ...(this.#definitions.get(name) ?? [])];
    return {
      singleValued: versions.some(({ singleValued }) => singleValued),
      symmetric: versions.some(({ symmetric }) => symmetric),
    };
  }
}

export function timesOf({ recordedAt, expiredAt }: Recorded): number[] {
  return expiredAt === undefined ? [recordedAt] : [recordedAt, expiredAt];
}
