import { groupBy, maxBy, round, uniqBy } from 'es-toolkit';
import { type Replacement, replacementOf } from '../../domain/replacement.ts';
import { sentencesAt } from '../../language/statements.ts';
import type { Reader } from '../../models/reader.ts';
import { ownTextOf, type Pair, type Statement, shown } from './statement.ts';

export interface Judged extends Pair {
  probability: number;
}

/** Few of a statement's neighbours are replaced by it, so even odds in training are long odds here. */
const LIKELY = 0.75;
const POSSIBLE = 0.4;
/** Below this cosine a replacement is rarer still, and the reader is swayed by any news. Its log odds fall by so much a unit. */
const FAR = { below: 0.35, fall: 10 };

function lessIfFar(probability: number, { similarity = 1 }: Pair): number {
  const kept = probability * Math.exp(-FAR.fall * Math.max(0, FAR.below - similarity));
  return kept / (kept + 1 - probability);
}

export const isLikelyReplaced = ({ probability }: Pick<Judged, 'probability'>): boolean => probability >= LIKELY;

export const keyOf = ({ earlier, later }: Pair): string =>
  `${earlier.memory.id} ${earlier.from} ${later.memory.id} ${later.from}`;

const sentencesOf = ({ memory, ...span }: Statement): Statement[] =>
  sentencesAt(ownTextOf(memory), span).map((words) => ({ ...words, memory }));

export interface Judging {
  /** A caller is waiting. */
  urgent?: boolean;
  /** The earlier statements say the same, so a later one may replace them all. Otherwise it replaces only the likeliest. */
  alike?: boolean;
}

function likeliestForEach(judged: Judged[]): Judged[] {
  const rivals = Object.values(groupBy(judged, ({ later }) => `${later.memory.id} ${later.from}`));
  return rivals.flatMap((some) => maxBy(some, ({ probability }) => probability) ?? []);
}

/** Those of the pairs that may be replacements, each cut down to the sentences that make it one. */
export async function judge(reader: Reader, pairs: Pair[], { urgent = false, alike }: Judging = {}): Promise<Judged[]> {
  const read = (some: Pair[]): Promise<Judged[]> =>
    Promise.all(
      some.map(async (pair) => ({
        ...pair,
        probability: (await reader.replaces(shown(pair.later), shown(pair.earlier), urgent)) ?? 0,
      })),
    );
  const narrow = async (pair: Judged, side: 'earlier' | 'later'): Promise<Judged[]> => {
    const sentences = sentencesOf(pair[side]);
    if (sentences.length < 2) return [pair];
    const parts = await read(sentences.map((sentence) => ({ ...pair, [side]: sentence })));
    const best = maxBy(parts, ({ probability }) => probability) as Judged;
    if (best.probability < POSSIBLE) return [pair];
    const kept = side === 'earlier' ? parts.filter((part) => part === best || isLikelyReplaced(part)) : [best];
    return kept.map((part) => ({ ...part, probability: pair.probability }));
  };
  let found = (await read(uniqBy(pairs, keyOf)))
    .map((pair) => ({ ...pair, probability: lessIfFar(pair.probability, pair) }))
    .filter(({ probability }) => probability >= POSSIBLE);
  if (!alike) found = likeliestForEach(found);
  for (const side of ['earlier', 'later'] as const)
    found = (await Promise.all(found.map((pair) => narrow(pair, side)))).flat();
  return found;
}

/** A pinned note changes only by a caller, so the most that the reader can say of it is that it may have. */
export function asReplacement(judged: Judged, isPinned: boolean, recordedAt: number): Replacement {
  const status = isLikelyReplaced(judged) && !isPinned ? 'LIKELY' : 'POSSIBLE';
  return replacementOf(judged.earlier, judged.later, { status, probability: round(judged.probability, 3), recordedAt });
}
