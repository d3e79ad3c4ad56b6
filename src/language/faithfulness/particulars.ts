import { is, wordsIn } from '../claims/sentence.ts';
import { isInDictionary } from '../grammar/words/tagger.ts';
import { sentenceSpans } from '../sentences.ts';
import { NUMBERS } from '../vocabulary/numbers.ts';

const NUMBER_OR_WORD = /\p{Nd}+(?:[.,]\p{Nd}+)*|[a-z]+(?:ty-[a-z]+)?/gu;
const THOUSANDS = /,(?=\d{3}\b)/g;
const MAGNITUDE = /^(?:dozen|hundred|thousand|[mb]illion)/;
const CAPITALISED = /[\p{L}\p{M}]*\p{Lu}[\p{L}\p{M}]*/gu;

/** In digits, however they are written. */
export function numbersOf(text: string): string[] {
  return (text.toLowerCase().match(NUMBER_OR_WORD) ?? []).flatMap((word) => {
    if (/^\p{Nd}/u.test(word)) return word.replace(THOUSANDS, '');
    return NUMBERS.get(word)?.toString() ?? MAGNITUDE.exec(word)?.[0] ?? [];
  });
}

/** Words with a capital. For an ordinary word that opens a sentence, as "Mark" may, the grammar decides. */
export function namesOf(text: string): string[] {
  return sentenceSpans(text).flatMap((span) => {
    const [first] = wordsIn(text, span);
    const isPlain = first && isInDictionary(first.text.toLowerCase()) && !is(first, 'NAME', 'PROPN');
    return text.slice(isPlain ? first.to : span.from, span.to).match(CAPITALISED) ?? [];
  });
}

/** A heading's capitals mark no names, so those of ordinary words are taken off. */
export function inSentenceCase(heading: string): string {
  return heading.replace(CAPITALISED, (word) => (isInDictionary(word.toLowerCase()) ? word.toLowerCase() : word));
}
