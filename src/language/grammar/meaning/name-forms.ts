import { HONORIFICS } from '../../vocabulary/people.ts';
import { isInDictionary } from '../words/tagger.ts';
import type { Token } from '../words/token.ts';
import { looksPersonal, type Referent, wordsOf } from './referent.ts';

const OF_A_LIFE = /^(?:born|née|died|[-–—])$/;

/** "Mr Vale" and "Mrs Vale" need theirs. */
export function withoutHonorific(name: string): string {
  const words = wordsOf(name);
  return words.length > 2 && HONORIFICS.has(words[0] ?? '') ? name.replace(/^\S+\s+/, '') : name;
}

/** Whether a name is the topic's written in full. The first name in a biography is, if it has dates of life. */
export function isVariant({ aside = [] }: Token, words: string[], topic: Referent, isFirst: boolean): boolean {
  if (topic.words.length < 2 || words.length < 2) return false;
  if (isFirst && aside.some(({ word }) => OF_A_LIFE.test(word)) && aside.some(({ tag }) => tag === 'DATE')) {
    return topic.words.some((word) => words.includes(word));
  }
  const hasAll = topic.words.every((part) => words.some((word) => word === part || word[0] === part));
  return looksPersonal(topic) && hasAll && words[0] === topic.words[0] && words.at(-1) === topic.words.at(-1);
}

/** Whether these words are a person's first name or surname. */
export function isShortFor(name: string[], referent: Referent): boolean {
  const words = name.filter((word) => !HONORIFICS.has(word));
  const isOtherwiseTitled = HONORIFICS.has(referent.words[0] ?? '') && words.length < name.length;
  if (isOtherwiseTitled || !looksPersonal(referent)) return false;
  const short = words.join(' ');
  const full = referent.words.filter((word) => word !== 'jr' && word !== 'sr').join(' ');
  // "Ostby Pottery" may be named after Ostby.
  const mayBeBusiness = referent.mention.type === 'UNKNOWN' && isInDictionary(referent.words.at(-1) ?? '');
  return full === short || full.endsWith(` ${short}`) || (full.startsWith(`${short} `) && !mayBeBusiness);
}
