import { anyWord } from './vocabulary/any-word.ts';
import { type WordSet, wordSet } from './vocabulary/word-set.ts';

/** Contractions as they are typed in haste. */
export const BARE_CONTRACTIONS: WordSet =
  wordSet(`dont doesnt didnt cant wont isnt arent wasnt werent havent hasnt hadnt
  wouldnt couldnt shouldnt mustnt aint`);

/** Before a verb, each says that it didn't happen. */
export const NEGATING_ADVERBS: WordSet = wordSet('not never neither nor hardly barely almost nearly');

/** The source of a pattern, for `anyWord`. */
export const NEGATING = `not(?! only| just)|never|no(?![,.!])|neither|nor|nobody|none|nothing|nowhere|cannot|without
  |\\p{L}+n['’]t|${[...BARE_CONTRACTIONS].join('|')}`;

export const NEGATION: RegExp = anyWord(NEGATING);

/** Some of these are English words or names, so it is for text that isn't English. */
export const NEGATION_ELSEWHERE: RegExp = new RegExp(
  `${anyWord("ne|n(?=')|pas|jamais|nicht|kein\\p{L}*|nie|nunca|n[ãa]o|nem|ni|non|niet|geen|inte|ikke|ei|не|нет").source}|[不没]|ない|ません|않`,
  'iu',
);
