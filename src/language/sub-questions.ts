import { queryTerms } from './terms.ts';

const MOST_PARTS = 3;
/** From the cleanest break to the roughest. The first that gives several parts is used. */
const BREAKS = [
  /(?<=[?;]|\p{Ll}{3}[.!])\s+/u,
  /,? (?:and|or|but) (?=(?:what|which|who|when|where|why|how|is|are|was|were|do|does|did)\b)/i,
  /,? (?:and|or|than|versus|vs\.?|before|after|since|when|while|compared (?:to|with)) |, /i,
];

/** The two or three things that a question asks about, or none if it asks about one. */
export function subQuestionsOf(query: string): string[] {
  for (const pattern of BREAKS) {
    const parts = query.split(pattern).filter((part) => queryTerms(part).length > 0);
    const richest = new Set(parts.toSorted((a, b) => queryTerms(b).length - queryTerms(a).length).slice(0, MOST_PARTS));
    if (richest.size > 1) return [...richest];
  }
  return [];
}
