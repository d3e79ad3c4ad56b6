import { intersectionBy, uniqBy } from 'es-toolkit';
import { type Kept, textOf } from '../../domain/kept/kept.ts';
import { labelled, readParts, wordsUnder, writeParts } from '../../domain/kept/parts.ts';
import { indexTerms } from '../../language/terms.ts';

export interface Card {
  summary: string;
  keywords: string[];
}

const stemOf = (keyword: string): string => indexTerms(keyword).join(' ') || keyword;

/** "tides, moorings" is two keywords, however it is given. */
function tidyKeywords(keywords: string[]): string[] {
  const single = keywords.flatMap((list) => list.split(',')).map((keyword) => keyword.replace(/\s+/g, ' ').trim());
  return uniqBy(single.filter(Boolean), stemOf);
}

export function writeCard({ summary, keywords }: Card): string {
  return writeParts([
    ...labelled('Summary', summary),
    ...labelled('Keywords', tidyKeywords(keywords).join(', ') || null),
  ]);
}

export function readCard(card: Kept): Card {
  const parts = readParts(textOf(card));
  return { summary: wordsUnder('Summary', parts).join(''), keywords: tidyKeywords(wordsUnder('Keywords', parts)) };
}

export function sharedKeywords(one: Kept, other: Kept): string[] {
  return intersectionBy(readCard(one).keywords, readCard(other).keywords, stemOf);
}
