import model from 'wink-eng-lite-web-model';
import winkNLP, { type ItsFunction } from 'wink-nlp';
import { wordSet } from '../../vocabulary/word-set.ts';
import { isCapitalised, type Tag, type Token } from './token.ts';

const nlp = winkNLP(model, ['pos']);
const dictionary = nlp.readDoc('');

/**
 * The library keeps every new word that it is shown for the life of the process. Text can be erased, so it is shown
 * only words from its own dictionary and these stand-ins, each for the words of one shape.
 */
const STAND_INS: [RegExp, string][] = [
  [/^\d/, '7'],
  [/^[^\p{L}]/u, ','],
  [/..ing$/, 'knitting'],
  [/..ed$/, 'arrived'],
  [/...ly$/, 'quickly'],
  [/[^s]s$/, 'kilns'],
];
const STAND_IN_NAME = 'Zorvath';
const STAND_IN_NOUN = 'kiln';
const MISSING = wordSet('everything others anytime alright gotta gotcha fam dev');
const PLAIN = /^(?:[a-z]{1,30}|co-[a-z]{1,30}|[.,:;!?()]|'s)$/;

/** The dictionary has ordinary English words, and hardly any names. */
export function isInDictionary(word: string): boolean {
  if (!PLAIN.test(word)) return false;

  return (
    !dictionary.isOOV(word) ||
    MISSING.has(word) ||
    (word.length > 4 && word.endsWith('s') && !dictionary.isOOV(word.slice(0, -1)))
  );
}

/** What `word` is a form of, if it is a form of one of these verbs. */
export function verbAmong(verbs: ReadonlySet<string>, word: string): string | undefined {
  if (verbs.has(word)) return word;
  const lemmatize = model.addons.lemmatize as (word: string, tag: Tag, known: object) => unknown;
  const lemma = lemmatize(word, 'VERB', { hasSamePOS: (candidate: string) => verbs.has(candidate) });
  return typeof lemma === 'string' && verbs.has(lemma) ? lemma : undefined;
}

/** Gives each word of a sentence its part of speech and lemma. Capitals count only where `isProper` says so. */
export function tag(sentence: Token[], isProper: (token: Token, at: number) => boolean): void {
  const shown = sentence.map((token, at) =>
    token.tag !== 'X' || (isCapitalised(token) && isProper(token, at)) ? STAND_IN_NAME : shownFor(token.word),
  );
  const read = nlp.readDoc(shown.join(' ')).tokens();
  const tags = read.out(nlp.its.pos) as Tag[];
  const lemmas = read.out(nlp.its.lemma as ItsFunction<string>) as string[];
  sentence.forEach((token, at) => {
    if (token.tag !== 'X') return;
    token.tag = shown[at] === STAND_IN_NAME ? 'PROPN' : ordinary(tags[at]);
    if (shown[at] === token.word) token.lemma = lemmas[at] ?? token.word;
  });
}

function shownFor(word: string): string {
  if (word === 'i') return 'I';
  if (word === '&') return 'and';
  if (word === 'everything') return 'something';
  // A contraction would come back as two tokens.
  const lexemes: unknown = PLAIN.test(word) && !dictionary.isOOV(word) && dictionary.isLexeme(word);
  if (Array.isArray(lexemes) && lexemes.length === 1) return word;
  return STAND_INS.find(([shape]) => shape.test(word))?.[1] ?? STAND_IN_NOUN;
}

function ordinary(found: Tag | 'UNK' | undefined): Tag {
  return found === undefined || found === 'UNK' || found === 'PROPN' || found === 'X' ? 'NOUN' : found;
}
