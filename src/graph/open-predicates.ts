import { only, type Runner } from './graph.ts';
import type { SpaceWrite } from './spaces.ts';

/** A predicate that facts use, and nobody has defined. */
export interface OpenPredicate {
  name: string;
  /** Some of its facts have been mapped already, to `canonical` or to nothing. */
  settled: boolean;
  canonical?: string;
  examples: { subject: string; object: string }[];
}

export function unmappedPredicates(
  runner: Runner,
  space: string,
  defined: string[],
  bases: string[],
): Promise<OpenPredicate[]> {
  return runner.run('predicates/unmapped', { space, defined, bases });
}

/** Answers with how many facts it changed. */
export async function mapPredicate(
  { tx, space }: SpaceWrite,
  name: string,
  canonical: string | null,
  basis: string,
): Promise<number> {
  return only(await tx.run<{ count: number }>('predicates/map', { space, name, canonical, basis })).count;
}

export async function canonicalPredicates(
  runner: Runner,
  space: string,
  ids: readonly string[],
): Promise<Map<string, string | undefined>> {
  const rows = await runner.run<{ id: string; canonical?: string }>('predicates/canonical', { space, ids });
  return new Map(rows.map(({ id, canonical }) => [id, canonical]));
}
