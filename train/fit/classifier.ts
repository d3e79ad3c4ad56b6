import { countBy, range, round } from 'es-toolkit';
import type { LinearModel } from '../../src/domain/weights.ts';
import { ngramsOf, softmax } from '../../src/language/classifier.ts';

export interface Example {
  label: string;
  text: string;
  vector?: Float32Array;
}

/** A rarer n-gram would only learn its own example, or swell the weights for little gain. */
const RAREST = { examples: 2, share: 1e-4 };
/** The L2 penalty for the whole set, and a vector's scale beside the n-grams. Both were chosen by cross-validation. */
const PENALTY = 1 / 30;
const VECTOR_SCALE = 0.7;
const STEPS = 400;
/** Safe for inputs of about unit length. */
const STEP_SIZE = 4;
const DECIMALS = 2;

interface Row {
  label: number;
  columns: number[];
  values: number[];
}

/** Multinomial logistic regression, by Nesterov's accelerated gradient descent. */
export function fitClassifier(labels: readonly string[], examples: Example[]): LinearModel {
  const counts = countBy(
    examples.flatMap(({ text }) => ngramsOf(text)),
    (ngram) => ngram,
  );
  const known = Object.keys(counts)
    .filter((ngram) => (counts[ngram] as number) >= Math.max(RAREST.examples, RAREST.share * examples.length))
    .sort();
  const dimensions = examples[0]?.vector?.length ?? 0;
  // The bias is the first column, and the vector's come next.
  const columnOf = new Map(known.map((ngram, at) => [ngram, 1 + dimensions + at]));
  const rows = examples.map(({ label, text, vector = [] }): Row => {
    const ngrams = ngramsOf(text);
    const held = ngrams.flatMap((ngram) => columnOf.get(ngram) ?? []);
    return {
      label: labels.indexOf(label),
      columns: [...range(1 + dimensions), ...held],
      values: [0.5, ...Array.from(vector, (x) => x * VECTOR_SCALE), ...held.map(() => 1 / Math.sqrt(ngrams.length))],
    };
  });
  const fitted = descend(rows, 1 + dimensions + known.length, labels.length);
  const column = (at: number, scale = 1): number[] =>
    labels.map((_, label) => round(scale * (fitted[at * labels.length + label] as number), DECIMALS));
  return {
    labels: [...labels],
    bias: column(0, 0.5),
    ngrams: Object.fromEntries(Array.from(columnOf, ([ngram, at]) => [ngram, column(at)])),
    ...(dimensions > 0 && { vector: range(dimensions).map((at) => column(1 + at, VECTOR_SCALE)) }),
  };
}

function descend(rows: Row[], columns: number, labels: number): Float64Array {
  let fitted = new Float64Array(columns * labels);
  let ahead = fitted;
  for (let step = 0; step < STEPS; step++) {
    const gradient = ahead.map((weight) => PENALTY * weight);
    for (const row of rows) addGradient(gradient, row, ahead, labels);
    const last = fitted;
    fitted = ahead.map((weight, at) => weight - (STEP_SIZE * (gradient[at] as number)) / rows.length);
    ahead = fitted.map((weight, at) => weight + (step / (step + 3)) * (weight - (last[at] as number)));
  }
  return fitted;
}

function addGradient(gradient: Float64Array, row: Row, fitted: Float64Array, labels: number): void {
  const { columns, values } = row;
  const logits = new Float64Array(labels);
  for (let label = 0; label < labels; label++) {
    for (let at = 0; at < columns.length; at++) {
      const weight = fitted[(columns[at] as number) * labels + label] as number;
      logits[label] = (logits[label] as number) + weight * (values[at] as number);
    }
  }
  for (const [label, probability] of softmax(logits).entries()) {
    const error = probability - Number(label === row.label);
    for (let at = 0; at < columns.length; at++) {
      const place = (columns[at] as number) * labels + label;
      gradient[place] = (gradient[place] as number) + error * (values[at] as number);
    }
  }
}
