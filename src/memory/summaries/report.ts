import { compact, uniq, upperFirst } from 'es-toolkit';
import { whoSaid } from '../../domain/passages/assemble.ts';
import { shorten } from '../../domain/text/shorten.ts';
import type { Keyword } from './keywords.ts';
import { dayOf, inOrderOfTelling, type Material, type Sentence } from './material.ts';

const LONGEST_QUOTE = 300;
const LONGEST_NAME = 80;

/** On one line, and short enough for a heading. */
export const tidyName = (name: string): string => shorten(name.replace(/\s+/g, ' ').trim(), LONGEST_NAME);

export function listed(names: string[]): string {
  return new Intl.ListFormat('en-GB').format(names.map(tidyName));
}

/** "2023-05-08", or "2023-05-08 to 2023-06-01". */
export function datesOf(passages: Material[]): string {
  const ordered = passages.toSorted(inOrderOfTelling);
  return uniq(compact([ordered[0], ordered.at(-1)]).map(dayOf)).join(' to ');
}

/** A line for each quote. It gives the date, the speaker and the document wherever the quotes differ in them. */
export function quoteLines(quotes: Sentence[], always: { dated?: boolean; unnamed?: boolean } = {}): string[] {
  const differ = (of: (passage: Material) => unknown): boolean =>
    uniq(quotes.map(({ passage }) => of(passage))).length > 1;
  const dated = always.dated || differ(dayOf);
  const titled = differ(({ title }) => title);
  return quotes.map(({ text, passage }) => {
    const who = !always.unnamed && (whoSaid(passage) || (titled && passage.title));
    const label = compact([dated && dayOf(passage), who && !text.startsWith(who) && tidyName(who)]).join(' ');
    return `- ${label && `${label}: `}${shorten(upperFirst(text), LONGEST_QUOTE)}`;
  });
}

export function keywordLine(keywords: Keyword[]): string[] {
  return keywords.length > 0 ? [`Topics: ${keywords.map(({ text }) => tidyName(text)).join(', ')}`] : [];
}
