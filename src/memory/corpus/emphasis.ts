import { indexTerms } from '../../language/terms.ts';
import type { WeightedTerm } from './matches.ts';
import type { Named } from './speakers.ts';
import type { View } from './view.ts';

interface Frame {
  speakers: Named;
  dateWords: string[];
  request: boolean;
}

/** Words with which people frame a question, and which its answer seldom repeats. */
const FRAMING = new Set(
  indexTerms(`kind type sort mention say said tell told describe discuss talk conversation chat previous remind remember
    recall wonder according many much long often ago total current currently latest happen likely something anything thing please
    recommend recommendation suggest suggestion advice`),
);
const REQUESTING = new Set(
  indexTerms('plan look think consider try hope want need like help idea tip soon upcoming good best'),
);
const ABSOLUTE = /\b(?:\p{Lu}\p{L}+|\d+)/gu;
const MINOR = 0.3;
const SLIGHT = 0.05;
/** With this share of the passages, a speaker's name is in most of them: as the speaker, or as the one addressed. */
const MAIN_SPEAKER_SHARE = 0.25;

/** Plays down the terms that say who spoke, when, or how the question is put, as opposed to what it is about. */
export function emphasise(view: View, terms: string[], { speakers, dateWords, request }: Frame): WeightedTerm[] {
  const isMain = (name: string): boolean => (view.speakers.get(name) ?? 0) >= MAIN_SPEAKER_SHARE * view.size;
  const names = new Set([...speakers].flatMap(([name, own]) => (isMain(name) ? own : [])));
  const dates = new Set(dateWords.flatMap(indexTerms));
  // "Last week" meant another week whenever it was said before. "May 2021" may be written in the answer.
  const absolute = new Set(dateWords.flatMap((words) => indexTerms(words.match(ABSOLUTE)?.join(' ') ?? '')));
  return terms
    .filter((term) => !dates.has(term) || absolute.has(term))
    .map((term) => {
      if (names.has(term)) return { term, weight: SLIGHT };
      const frames = FRAMING.has(term) || dates.has(term) || (request && REQUESTING.has(term));
      return { term, weight: frames ? MINOR : 1 };
    });
}
