import { BORN_IN, LIVES_IN, LOCATED_IN } from '../frames/frame.ts';
import { readTail } from '../syntax/complements.ts';
import type { Sentence } from '../syntax/parse.ts';
import type { Noun } from '../syntax/phrase.ts';
import { readPhrases } from '../syntax/phrases.ts';
import { TITLES } from '../vocabulary/people.ts';
import { PETS, PLACES } from '../vocabulary/things.ts';
import { wordSet } from '../vocabulary/word-set.ts';
import { isCalendarWord } from '../words/date-words.ts';
import { isInDictionary } from '../words/tagger.ts';
import { isTagged, type Token } from '../words/token.ts';
import type { Cast } from './cast.ts';
import { fits } from './kinds.ts';
import type { Ledger, Side } from './ledger.ts';
import { genderOf, type Referent, typeOfNoun } from './referent.ts';

const PLACING = wordSet('in at near');
const ALIASING =
  /(?:^| )(?:(?:also|better|otherwise|commonly|professionally|formerly) known as|known as|aka|a\.k\.a\.|nicknamed|goes by|also called|or simply)$/;
const NATIONALITY = /(?:an|ish|ese|ic|ch|i)$/;

/** Enters every name of a sentence in the cast, with the addresses and other names that stand beside it. */
export function readNames({ tokens }: Sentence, cast: Cast): void {
  let last: Referent | undefined;
  tokens.forEach((token, at) => {
    if (token.tag === 'NAME' && !token.doubtful && !isAttribute(token, tokens[at + 1])) {
      if (last && isAlias(tokens, at)) cast.equate(token, last);
      else last = cast.named(token, PLACING.has(tokens[at - 1]?.word ?? ''));
    }
    if (token.aside) readAside(token, token.aside, cast);
  });
}

/** "Norwegian" in "a Norwegian painter" links nothing to anything. */
function isAttribute({ word }: Token, next: Token | undefined): boolean {
  if (isCalendarWord(word) && !/^(?:april|may|june|august|jan)$/.test(word)) return true;
  return NATIONALITY.test(word) && isTagged(next, 'NOUN', 'ADJ') && word.split('-').every(isInDictionary);
}

function isAlias(tokens: Token[], at: number): boolean {
  const before = tokens.slice(Math.max(0, at - 7), at);
  const start = before.findLastIndex(({ tag }) => tag === 'NAME') + 1;
  const between = before.slice(start).filter(({ word }) => !/^(?:,|is|was|who|the)$/.test(word));
  const words = between.map(({ word }) => word).join(' ');
  return (start > 0 || before.length === at) && ALIASING.exec(words)?.[0] === words;
}

function readAside(host: Token, aside: Token[], cast: Cast): void {
  const referent = host.tag === 'NAME' ? cast.named(host) : undefined;
  aside.forEach((token, at) => {
    if (referent && token.tag === 'OPAQUE' && /^[^\s/]+@/.test(token.word)) referent.mention.key = token.word;
    if (token.tag !== 'NAME' || isAttribute(token, aside[at + 1])) return;
    const isOtherName = isAlias(aside, at) || (at === 0 && isAcronymOf(token.text, host.text));
    if (referent && isOtherName) cast.equate(token, referent);
    else cast.named(token, true);
  });
}

function isAcronymOf(short: string, name: string): boolean {
  if (!/^\p{Lu}{2,8}$/u.test(short) || !name.includes(' ') || short[0] !== name[0]) return false;
  let at = 0;
  for (const letter of name.toUpperCase()) if (letter === short[at]) at++;
  return at === short.length;
}

/** Notes what kind of thing a description makes of someone, and gives whoever that is. */
export function categorise(side: Side, { category, words }: Noun, { discourse }: Ledger): Side {
  const parties = side !== 'SPEAKER' && 'kind' in side ? discourse.partiesOf(side) : [side];
  const [party] = parties;
  const type = typeOfNoun(category?.lemma);
  if (!party || party === 'SPEAKER' || parties.length > 1 || !category || !type) return side;
  // "Norrow is a great team" and "Omar is a machine" are only manners of speaking.
  const isSure =
    type === 'PERSON' || PETS.has(category.lemma) || PLACES.has(category.lemma) || party.mention.type === 'UNKNOWN';
  if (!isSure && party.mention.type !== type) return side;
  const isKnown =
    type !== 'PROJECT' &&
    type !== 'EVENT' &&
    !words.some(({ word }) => /^favou?rite$/.test(word)) &&
    !/^(?:client|customer|partner|parent|producer|developer|operator|contractor|community|head|lead)$/.test(
      category.lemma,
    );
  const referent = discourse.cast.settle(party, type, isKnown);
  referent.category = category.lemma;
  referent.gender ??= genderOf(category.lemma);
  return referent;
}

/** "Hull-based Norrow", "Omar (born 1980 in Hull)" */
export function readNameFacts(sentence: Sentence, noun: Noun, described: Side, ledger: Ledger): void {
  const now = { phase: 'hold', time: 'present', dates: [], first: described, quote: sentence } as const;
  noun.words.forEach(({ word }, at) => {
    const name = noun.words[at - 1];
    if (name?.tag !== 'NAME' || (word !== '-based' && word !== '-born')) return;
    const second = ledger.discourse.cast.named(name, true);
    const isPerson = typeOfNoun(noun.category?.lemma) === 'PERSON' || TITLES.has(noun.category?.word ?? '');
    const sense = word === '-born' ? BORN_IN : isPerson ? LIVES_IN : { ...LOCATED_IN, loose: true };
    if (word === '-born' && isInDictionary(name.word) && second.mention.type !== 'PLACE') return;
    if (!ledger.record({ ...now, dates: [], sense, second }) && fits(second, 'place') && word === '-based') {
      ledger.record({ ...now, dates: [], sense: { ...LIVES_IN, subject: 'evidentPerson' }, second });
    }
  });
}

/** The brackets after a name in an encyclopaedia: "(born 3 May 1950 in Hull)", "(1850, Hull – 1920, York)". */
export function readLife(sentence: Sentence, noun: Noun, ledger: Ledger): void {
  const aside = noun.name?.aside;
  if (!noun.name || !aside) return;
  const born = aside.findIndex(({ word }) => word === 'born' || word === 'b');
  const rest = aside.slice(born + 1);
  const end = rest.findIndex(({ word }) => /^(?:[-–—;]|died)$/.test(word));
  const isLifespan =
    rest[0]?.tag === 'DATE' &&
    end > 0 &&
    rest[end]?.word !== ';' &&
    sentence.tokens[0] === noun.name &&
    (rest[0].parts?.length ?? 0) + end > 2;
  if (born < 0 && !isLifespan) return;
  const first = ledger.discourse.cast.settle(ledger.discourse.cast.named(noun.name), 'PERSON', false);
  const birth = end < 0 ? rest : rest.slice(0, end);
  const at = birth.findIndex(
    ({ tag }, index) =>
      tag === 'NAME' &&
      (birth[index - 1]?.word === 'in' || (birth[index - 1]?.word === ',' && birth[index - 2]?.tag === 'DATE')),
  );
  const place = birth[at];
  if (!place) return;
  const { dates } = readTail(readPhrases(birth.filter(({ tag }) => tag === 'DATE')));
  ledger.record({
    sense: BORN_IN,
    first,
    second: ledger.discourse.cast.named(place, true),
    phase: 'begin',
    time: 'past',
    dates,
    quote: sentence,
  });
}
