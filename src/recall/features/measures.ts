// What several features are made of. Each runs from 0 to 1, and lengths are in terms.
import { clamp } from 'es-toolkit';
import type { Entry } from '../../memory/corpus/entry.ts';
import type { Retrieved } from '../candidates/candidates.ts';

const LENGTH = { bareQuestion: 18, oneSentence: 20, short: 45, full: 60, longQuery: 12 };
/** To the centred query. */
const STRONG_SIMILARITY = 0.7;

/** Short passages lean on each other. A long one stands alone, and holds many words by chance. */
export function brevity(entry: Entry | undefined): number {
  return entry ? Math.min(1, LENGTH.short / entry.length) ** 2 : 0;
}

/** Only of a single sentence is it clear whom it is about. */
export function singleness({ length }: Entry): number {
  return Math.min(1, LENGTH.oneSentence / length) ** 2;
}

export function fullness({ length }: Entry): number {
  return Math.min(1, Math.log(1 + length) / Math.log(1 + LENGTH.full));
}

/** A long question tells things as it asks. */
export function telling({ traits, length }: Entry): number {
  return 1 - traits.asking * Math.min(1, LENGTH.bareQuestion / length);
}

/** The same share of a longer query is more words, and so less likely to match by chance. */
export function queryLength({ matches }: Retrieved): number {
  return Math.min(1, matches.terms.length / LENGTH.longQuery);
}

export function bestSimilarity({ similar }: Retrieved): number {
  return clamp((similar.values().next().value ?? 0) / STRONG_SIMILARITY, 0, 1);
}

/** About 0 for ten passages, and 1 for two thousand. */
export function spaceSize({ view }: Retrieved): number {
  return clamp(1.6 - 2 / Math.log10(view.size + 10), 0, 1);
}
