import { EMPLOYMENTS, FORMER, JOBS } from '../../vocabulary/people.ts';
import type { Clause } from '../syntax/clause.ts';
import type { Complement } from '../syntax/complements.ts';
import type { Noun } from '../syntax/phrase.ts';
import { textOf } from '../words/token.ts';

/** "head of design", without "the", "new" or the name of whoever it describes. */
export function titleOf({ words, name }: Noun, next?: Complement): string {
  const own = name ? words.slice(0, -1) : words;
  const start = own.findIndex(({ word }) => !FORMER.has(word) && word !== 'new' && word !== 'current');
  const field = next?.role === 'of' ? next.nouns[0] : undefined;
  return textOf(own.slice(start)) + (field ? ` of ${textOf(field.words)}` : '');
}

/** The title in "as CTO", "promoted to CTO" or "appointed CTO". */
export function jobTitle({ complements, verb }: Clause): string | undefined {
  const at = complements.findIndex(({ role, nouns: [noun] }) => {
    if (!noun || noun.head.tag === 'PRON') return false;
    if (noun.words.some(({ word }) => /^(?:first|free)$/.test(word))) return false;
    if (role === 'as')
      return !/^(?:result|part|kid|child|teenager|student|member|customer|subscriber|user)$/.test(noun.head.lemma);
    if (role === 'to') return verb.key.includes('promote');
    return role === 'object' && !noun.name && JOBS.has(noun.head.lemma) && !EMPLOYMENTS.has(noun.head.lemma);
  });
  const noun = complements[at]?.nouns[0];
  return noun && (noun.name ? textOf(noun.words) : titleOf(noun, complements[at + 1]));
}
