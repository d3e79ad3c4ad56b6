import { PERSON_NOUNS } from '../../vocabulary/people.ts';
import { isKind, type Noun, nounAt, type Phrase, type When, wordOf } from './phrase.ts';

/** What follows a verb or a noun under one preposition, or as its object. */
export interface Complement {
  /** A preposition, or `object`. */
  role: string;
  nouns: Noun[];
  /** "Hull or York" states neither. */
  alternatives: boolean;
  /** Those of its own stretch of the clause: "at Varnholt until 2019, and at Sarn since". */
  dates: When[];
}

export interface Tail {
  complements: Complement[];
  /** Those of the first stretch. */
  dates: When[];
  adverbs: string[];
}

/** Reads the objects, prepositional phrases and dates that follow a word, as far as they belong to it. */
export function readTail(phrases: Phrase[]): Tail {
  const tail: Tail = { complements: [], dates: [], adverbs: [] };
  let dates = tail.dates;
  let role = 'object';
  for (let at = 0; at < phrases.length; at++) {
    const phrase = phrases[at];
    if (phrase?.kind === 'noun' && role === 'object' && /sel(?:f|ves)$/.test(phrase.head.word)) continue;
    if (phrase?.kind === 'noun') {
      const { nouns, alternatives, end } = listAt(phrases, at);
      tail.complements.push({ role, nouns, alternatives, dates });
      role = 'object';
      at = end - 1;
    } else if (phrase?.kind === 'date') dates.push(phrase);
    else if (phrase?.kind === 'preposition') role = phrase.word;
    else if (phrase?.kind === 'adverb') tail.adverbs.push(phrase.word);
    else if (opensStretch(phrases, at)) {
      dates = [];
      role = tail.complements[0]?.role ?? role;
    } else if (!isPause(phrases, at)) break;
  }
  return tail;
}

function opensStretch(phrases: Phrase[], at: number): boolean {
  const next = phrases.slice(at + 1, at + 4).find(({ kind }) => kind !== 'adverb');
  if (wordOf(phrases[at]) !== 'and' && wordOf(phrases[at + 1]) !== 'then') return false;
  return (
    isKind(next, 'preposition') || (isKind(next, 'noun') && phrases.slice(0, at).some(({ kind }) => kind === 'date'))
  );
}

function isPause(phrases: Phrase[], at: number): boolean {
  const next = phrases[at + 1];
  return (
    isKind(phrases[at], 'comma') &&
    (isKind(next, 'date', 'conjunction', 'adverb') || /^(?:in|at|as)$/.test(wordOf(next)))
  );
}

function listAt(phrases: Phrase[], start: number): Pick<Complement, 'nouns' | 'alternatives'> & { end: number } {
  const nouns: Noun[] = [];
  let at = start;
  let conjunction = '';
  for (let noun = nounAt(phrases, at); noun; noun = nounAt(phrases, at)) {
    if (!nouns.some(({ apposed, members }) => apposed === noun || members?.includes(noun)))
      nouns.push(underDeterminerOf(nouns.at(-1), noun));
    const afterComma = isKind(phrases[at + 1], 'comma') ? at + 2 : at + 1;
    const link = /^(?:and|or|&|nor)$/.exec(wordOf(phrases[afterComma]))?.[0];
    const next = link ? afterComma + 1 : afterComma;
    if (next === at + 1 || !continuesList(nouns, nounAt(phrases, next), link, conjunction)) break;
    conjunction = link ?? conjunction;
    at = next;
  }
  // Commas alone part a town from its county, and not one object from the next.
  const isList =
    (conjunction !== '' && (nouns.length < 3 || !nouns[0]?.name || nouns.at(-1)?.name !== undefined)) ||
    (nouns.length > 2 && nouns.every(({ name }) => !name));
  return { nouns: isList ? nouns : nouns.slice(0, 1), alternatives: conjunction === 'or', end: at + 1 };
}

function continuesList(nouns: Noun[], next: Noun | undefined, link: string | undefined, closedBy: string): boolean {
  if (!next) return false;
  // In "a clerk at Varnholt and a member of the choir" the second noun starts afresh.
  const isRole =
    !next.name && (PERSON_NOUNS.has(next.head.lemma) || next.determiner === 'a' || next.determiner === 'an');
  if (link) return !(nouns.at(-1)?.name && nouns[0]?.governor && isRole);
  const describesLast = !next.name && (next.determiner ?? next.owner) !== undefined && nouns.at(-1)?.name !== undefined;
  return closedBy === '' && !describesLast && next.head.tag !== 'PRON';
}

/** In "her patience and humour" both are hers. */
function underDeterminerOf(previous: Noun | undefined, noun: Noun): Noun {
  if (!previous || previous.name || noun.head.tag !== 'NOUN' || noun.determiner || noun.owner) return noun;
  return { ...noun, determiner: previous.determiner, owner: previous.owner };
}
