import { chunk, maxBy } from 'es-toolkit';
import { isLikely } from '../../language/classifier.ts';
import type { Entry } from '../corpus/entry.ts';

/** How likely a passage is to hold something worth quoting, without reading it. */
function promiseOf({ traits, role, length }: Entry): number {
  const particulars = [
    traits.deed,
    traits.timed,
    traits.personal,
    isLikely(traits.lasting),
    traits.counted,
    traits.names > 0,
  ];
  const worth = (1 + particulars.filter(Boolean).length) * (1 - traits.asking / 2) * Math.min(1, length / 12);
  return role === 'ASSISTANT' ? worth / 3 : worth;
}

/** At most `count`, spread evenly over the time that they cover: the most promising of each stretch. */
export function sampleOf(entries: Entry[], count: number): Entry[] {
  if (entries.length <= count) return entries;
  const ordered = entries.toSorted(
    (a, b) => a.occurredAt - b.occurredAt || a.recordedAt - b.recordedAt || (keyOf(a) < keyOf(b) ? -1 : 1),
  );
  // Stretches of a power of two stay as they are when a few passages are added, and so does most of the sample.
  const width = 2 ** Math.ceil(Math.log2(entries.length / count));
  return chunk(ordered, width).map((stretch) => maxBy(stretch, promiseOf) as Entry);
}

const keyOf = ({ thread, position }: Entry): string => thread.id + position;
