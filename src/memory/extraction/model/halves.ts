import { minBy } from 'es-toolkit';
import type { Span } from '../../../domain/span.ts';
import { PROSE } from '../../../language/cutting/split.ts';

/** Cuts a stretch of text near its middle, at the best kind of seam that it has. None, if it can't be cut. */
export function halvesOf(text: string, { from, to }: Span): Span[] {
  const slice = text.slice(from, to).trimEnd();
  for (const seam of PROSE) {
    const cuts = [...slice.matchAll(seam)]
      .map((match) => match.index + match[0].length)
      .filter((cut) => cut < slice.length);
    const cut = minBy(cuts, (at) => Math.abs(at - slice.length / 2));
    if (cut !== undefined) {
      return [
        { from, to: from + cut },
        { from: from + cut, to },
      ];
    }
  }
  return [];
}
