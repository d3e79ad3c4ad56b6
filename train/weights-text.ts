import type { Weights } from '../src/domain/weights.ts';

/** JSON with each list of numbers on one line, so that a diff shows which weight moved. */
export function weightsText(weights: Weights): string {
  return `${JSON.stringify(weights, null, 1).replace(/\[\n[-\d.,e\s]+\]/g, (list) => list.replace(/\s/g, ''))}\n`;
}
