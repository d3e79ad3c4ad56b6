import { uniq, uniqBy } from 'es-toolkit';
import { formsOf } from '../irregular-forms.ts';
import { sentenceSpans } from '../sentences.ts';
import { indexTerms } from '../terms.ts';
import { anyWord } from '../vocabulary/any-word.ts';
import { STOP_WORDS } from '../vocabulary/stop-words.ts';
import type { Shown } from './shown.ts';

export const FIRST_PERSON: RegExp = anyWord('I|[Mm]y|me|mine|myself', '');
const CONTRACTED_DENIAL = /\p{L}+n['’]t\b/giu;
const TURNING = /^(?:wh\w+|how)\b|\bnot?\b|n['’]t\b/g;
const EMPTY = new Set(
  indexTerms(`${[...STOP_WORDS].join(' ')} no really still now actually currently anymore longer instead ever again`),
);

/** The distinct words that carry a text's meaning, in order, each in one form. */
export function contentOf(text: string): string[] {
  const terms = indexTerms(text.replace(CONTRACTED_DENIAL, ' ')).filter((term) => !EMPTY.has(term));
  return uniq(terms.map((term) => formsOf(term)[0] ?? term));
}

/** With the speaker's name, if the text speaks of them. */
export function contentSaid({ text, speaker }: Shown): string[] {
  return contentOf(speaker && FIRST_PERSON.test(text) ? `${speaker} ${text}` : text);
}

export function sentencesIn(text: string): string[] {
  return sentenceSpans(text).map(({ from, to }) => text.slice(from, to).trim());
}

/** Without those whose text has the same content as an earlier one's, and asks and denies the same. */
export function withoutRepeats<Item>(items: Item[], textOf: (item: Item) => string): Item[] {
  return uniqBy(items, (item) => {
    const text = textOf(item).toLowerCase();
    return [text.match(TURNING), contentOf(text).sort()].join(' ');
  });
}
