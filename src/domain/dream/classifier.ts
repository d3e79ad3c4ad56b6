import { maxBy } from 'es-toolkit';
import { addScaled, dot, toUnitLength } from '../vector.ts';

export interface Example {
  vector: Float32Array;
  /** Empty if it belongs to none. */
  categoryIds: string[];
}

export interface Guess {
  categoryIds: string[];
  sure: boolean;
}

/** Cosines, as the default embedder gives them. */
const COSINES = { least: 0.22, sure: 0.35, margin: 0.05, twin: 0.7 };
/** A description weighs as much as this many examples. */
const DESCRIPTION = 2;

/** The example that a passage is much like, if there is one. */
export function twinOf(vector: Float32Array, examples: Example[]): Example | undefined {
  const nearest = maxBy(examples, (example) => dot(vector, example.vector));
  return nearest && dot(vector, nearest.vector) >= COSINES.twin ? nearest : undefined;
}

/** Rocchio's nearest centroid, from each category's description and examples. A passage much like an example follows it. */
export function trainClassifier(
  descriptions: Map<string, Float32Array>,
  examples: Example[],
): (vector: Float32Array) => Guess {
  const centroids = Array.from(descriptions, ([id, description]) => {
    const sum = description.map((value) => value * DESCRIPTION);
    for (const { vector, categoryIds } of examples) if (categoryIds.includes(id)) addScaled(sum, vector, 1);
    return { id, description, centre: toUnitLength(sum) };
  });
  return (vector) => {
    const twin = twinOf(vector, examples);
    if (twin) return { categoryIds: twin.categoryIds, sure: true };
    // Any two passages of one writer are more alike than a passage and a description, so a centre alone would draw in too much.
    const [best, next] = centroids
      .map(({ id, description, centre }) => ({ id, cosine: (dot(vector, description) + dot(vector, centre)) / 2 }))
      .sort((a, b) => b.cosine - a.cosine);
    const { id = '', cosine = 0 } = best ?? {};
    if (cosine < COSINES.least) return { categoryIds: [], sure: cosine < COSINES.least - 2 * COSINES.margin };
    return { categoryIds: [id], sure: cosine >= COSINES.sure && cosine - (next?.cosine ?? 0) >= COSINES.margin };
  };
}
