export function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += (a[i] as number) * (b[i] as number);
  return sum;
}

export function addScaled(sum: Float32Array | Float64Array, vector: ArrayLike<number>, factor: number): void {
  for (let i = 0; i < sum.length; i++) sum[i] = (sum[i] as number) + factor * (vector[i] as number);
}

export function toUnitLength(vector: Float32Array): Float32Array {
  const length = Math.sqrt(dot(vector, vector)) || 1;
  return vector.map((value) => value / length);
}

/** The vectors of a space, or a sample of them, added up. */
export interface VectorSum {
  sum: Float64Array;
  count: number;
}

/** In a space this small the mean is half trusted: with few vectors it is mostly the answer itself. */
const HALF_TRUSTED_COUNT = 20;

/** Takes the space's mean from a query, so that what all its memories have in common counts for nothing. */
export function centre(query: Float32Array, { sum, count }: VectorSum): Float32Array {
  const centred = query.slice();
  addScaled(centred, sum, -1 / (count + HALF_TRUSTED_COUNT));
  return centred;
}
