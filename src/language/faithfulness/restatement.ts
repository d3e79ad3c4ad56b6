import { difference, intersection } from 'es-toolkit';
import { contentOf, contentSaid, sentencesIn } from './content.ts';
import { daysTold, dayWritten, isTrueOf, readDates } from './dates.ts';
import { keepsDenials } from './denials.ts';
import type { Shown } from './shown.ts';

/** The sentences that share most with the text, and any that the rest of it comes from. */
function originsOf(text: string, sources: Shown[]): Shown[] {
  const content = contentOf(text);
  const sentences = sources
    .flatMap((source) => sentencesIn(source.text).map((sentence) => ({ ...source, text: sentence })))
    .map((sentence) => ({ sentence, shared: intersection(content, contentSaid(sentence)) }));
  const most = Math.max(...sentences.map(({ shared }) => shared.length));
  const covered = sentences.flatMap(({ shared }) => (shared.length === most ? shared : []));
  return sentences
    .filter(({ shared }) => shared.length === most || difference(shared, covered).length > 0)
    .map(({ sentence }) => sentence);
}

/** The commonest slip is to give the day of writing for "yesterday". */
function keepsDates(text: string, origins: Shown[]): boolean {
  const told = origins.flatMap(daysTold);
  const known = told.length > 0 ? told : origins.map(dayWritten);
  return readDates({ text, date: origins[0]?.date ?? '' }).dates.every(
    ({ words, possible }) =>
      origins.some((origin) => origin.text.includes(words)) ||
      possible.some((claimed) => known.some((period) => isTrueOf(claimed, period))),
  );
}

/** Whether the text has the denials and the dates of the very sentences that it restates. */
export function isFaithful(text: string, sources: Shown[]): boolean {
  const origins = originsOf(text, sources);
  return keepsDenials(text, origins.map((origin) => origin.text).join('\n')) && keepsDates(text, origins);
}
