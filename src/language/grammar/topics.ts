import { uniq } from 'es-toolkit';
import { EMPTY_NOUNS } from '../vocabulary/empty-nouns.ts';
import type { Token } from './words/token.ts';
import { readWords } from './words/words.ts';

const LONGEST = 60;

const isNoun = (token: Token | undefined): boolean => token?.tag === 'NOUN' && /^\p{L}[\p{L}-]{2,}$/u.test(token.word);
const isTelling = (token: Token | undefined): boolean =>
  token !== undefined &&
  isNoun(token) &&
  !EMPTY_NOUNS.has(token.lemma) &&
  !EMPTY_NOUNS.has(token.word.replace(/s$/, ''));

/** One that names a kind, and passes no judgement: "mental" health, an "acoustic" guitar. */
const isClassifying = (token: Token | undefined): boolean =>
  token?.tag === 'ADJ' &&
  /^(?!spec|magic|fantast|terrif|typic|sever|actu|person|essent|init)\p{L}{3,}(?:al|ic)$/u.test(token.word);

/** What a text speaks of: its names, its nouns, and its compounds such as "support group". */
export function topicsIn(text: string): string[] {
  const topics = readWords(text).flatMap((sentence) =>
    sentence.flatMap((token, at) => {
      if (token.tag === 'NAME') return token.doubtful ? [] : token.text;
      const before = sentence[at - 1];
      const compound = isTelling(token) ? isNoun(before) || isClassifying(before) : isNoun(token) && isTelling(before);
      const { word } = token;
      return [...(isTelling(token) ? [word] : []), ...(compound ? [`${before?.word} ${word}`] : [])];
    }),
  );
  return uniq(topics).filter(({ length }) => length <= LONGEST);
}
