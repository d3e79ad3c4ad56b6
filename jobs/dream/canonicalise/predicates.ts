import { zip } from 'es-toolkit';
import { digestOf } from '../../../src/domain/digest.ts';
import type { Predicate } from '../../../src/domain/facts/predicate.ts';
import { dot } from '../../../src/domain/vector.ts';
import { mapPredicate, type OpenPredicate, unmappedPredicates } from '../../../src/graph/open-predicates.ts';
import { predicatesOf } from '../../../src/memory/facts/predicates.ts';
import { choosePredicate } from '../prompts/choose-predicate.ts';
import type { PassContext } from '../work/pass-context.ts';

/** Cosines, as the default embedder gives them. The model chooses among those over `offered`. */
const COSINES = { alone: 0.7, margin: 0.05, offered: 0.4 };
const CANDIDATES = 3;

interface Candidate extends Predicate {
  cosine: number;
}

const spoken = (name: string): string => `A person ${name.replaceAll('_', ' ')} something.`;

/** Notes, on each fact whose predicate nobody has defined, the defined one that means the same. */
export async function mapOpenPredicates(context: PassContext): Promise<void> {
  const { graph, vectors } = context.engine;
  const defined = await predicatesOf(graph, context.space);
  const basisFor = (author: string | undefined): string =>
    digestOf([defined.map(({ name, definition }) => [name, definition]), author]);
  const open = await unmappedPredicates(
    graph,
    context.space,
    defined.map(({ name }) => name),
    context.authors.map(basisFor),
  );
  if (open.length === 0) return;
  const [byName, byDefinition] = await Promise.all([
    vectors.embedder.embed(defined.map(({ name }) => spoken(name))),
    vectors.embedder.embed(defined.map(({ definition }) => definition)),
  ]);
  for await (const [predicate] of context.steps(open, 1)) {
    const { name, settled, canonical } = predicate as OpenPredicate;
    const [vector] = (await vectors.embedder.embed([spoken(name)])) as [Float32Array];
    const nearest = zip(defined, byName, byDefinition)
      .map(([one, ...own]) => ({ ...one, cosine: (dot(vector, own[0]) + dot(vector, own[1])) / 2 }))
      .sort((a, b) => b.cosine - a.cosine);
    const doneBy = context.modelClient.watch();
    const chosen = settled ? (canonical ?? null) : await choose(context, predicate as OpenPredicate, nearest);
    const basis = basisFor(doneBy());
    await context.commit(async (write) => ({ 'facts mapped': await mapPredicate(write, name, chosen, basis) }));
  }
}

async function choose(
  { modelClient }: PassContext,
  { name, examples }: OpenPredicate,
  nearest: Candidate[],
): Promise<string | null> {
  const offered = nearest.slice(0, CANDIDATES).filter(({ cosine }) => cosine >= COSINES.offered);
  const open = { name, examples: examples.map(({ subject, object }) => `${subject} ${name} ${object}`) };
  const answer = offered.length > 0 ? await modelClient.ask((model) => choosePredicate(model, open, offered)) : null;
  if (answer !== undefined) return answer;
  const [best, next] = nearest as [Candidate, Candidate];
  return best.cosine >= COSINES.alone && best.cosine - next.cosine >= COSINES.margin ? best.name : null;
}
