import { memoize, sum, uniq, zipObject } from 'es-toolkit';
import { addScaled } from '../domain/vector.ts';
import type { LinearModel } from '../domain/weights.ts';

/** Past this many terms, a text's middle is what was pasted in. */
const MOST_TERMS = 120;
/** Cutting words short does as well here as stemming, in a fraction of the time. */
const LONGEST_TERM = 6;

/** Words and pairs of words, and how the text opens. Punctuation is left out, as people in haste leave it out. */
export function ngramsOf(text: string): string[] {
  const words =
    text
      .toLowerCase()
      .replace(/['’]/g, '')
      .replace(/\d+/g, '0')
      .match(/[\p{L}\p{M}0]+/gu) ?? [];
  const all = words.map((word) => word.slice(0, LONGEST_TERM));
  const terms = all.length > MOST_TERMS ? [...all.slice(0, MOST_TERMS / 2), ...all.slice(-MOST_TERMS / 2)] : all;
  return uniq([...terms.map((term) => ` ${term}`), ...terms.map((term, at) => `${terms[at - 1] ?? '^'} ${term}`)]);
}

export function softmax(logits: ArrayLike<number>): number[] {
  const values = Array.from(logits);
  const most = Math.max(...values);
  const odds = values.map((logit) => Math.exp(logit - most));
  const total = sum(odds);
  return odds.map((one) => one / total);
}

/** Looking a new string up in an object would intern it first, which takes several times as long. */
const rowsOf: (model: LinearModel) => Map<string, number[]> = memoize(
  (model: LinearModel) => new Map(Object.entries(model.ngrams)),
);

/** The probability of each label. */
export function classify<Label extends string>(
  model: LinearModel,
  text: string,
  vector?: Float32Array,
): Record<Label, number> {
  const logits = Float64Array.from(model.bias);
  const ngrams = ngramsOf(text);
  const rows = rowsOf(model);
  for (const ngram of ngrams) {
    const row = rows.get(ngram);
    if (row) addScaled(logits, row, 1 / Math.sqrt(ngrams.length));
  }
  for (const [at, row] of model.vector?.entries() ?? []) addScaled(logits, row, vector?.[at] ?? 0);
  return zipObject(model.labels, softmax(logits)) as Record<Label, number>;
}

export const isLikely = (probability: number): boolean => probability >= 0.5;
