import { RANKS } from '../../vocabulary/people.ts';
import { PLACING } from '../../vocabulary/things.ts';
import { wordSet } from '../../vocabulary/word-set.ts';
import { isKind, type Noun, nounAt, type Phrase, type Verb, wordOf } from './phrase.ts';

const NOMINATIVES = wordSet('i we he she they');

/** How a clause comes by its subject. */
export interface Opening {
  /**
   * `own`: it is written before the verb. `relative`: it is the noun that the clause describes. `shared`: it is that of
   * the clause before. `none`: it is dropped, or comes later.
   */
  source: 'own' | 'relative' | 'shared' | 'none';
  subjects: Noun[];
  /** The index of the clause's first phrase. */
  start: number;
}

/** Looks back from the verb at `at`, as far as `floor`, which is just after the verb before it. */
export function openingOf(phrases: Phrase[], at: number, floor: number, verb: Verb): Opening {
  let last = at - 1;
  while (last >= floor && isKind(phrases[last], 'adverb', 'date')) last--;
  const noun = last >= floor ? nounAt(phrases, last) : undefined;
  if (last >= floor && isKind(phrases[last], 'relative')) return relative(phrases, last);
  const describes = verb.form === 'participle' || verb.form === 'gerund';
  if (noun && describes && !NOMINATIVES.has(noun.head.word)) return { source: 'relative', subjects: [noun], start: at };
  if (noun && verb.form !== 'infinitive') return ownSubject(phrases, last, floor);
  const interrupted = isKind(phrases[last], 'comma', 'break') && !describes && interruptedSubject(phrases, last, floor);
  if (interrupted) return interrupted;
  if (verb.form === 'participle' && isKind(phrases[last], 'comma') && floor === 0 && nounAt(phrases, last - 1)) {
    return relative(phrases, last + 1);
  }
  return { source: floor > 0 ? 'shared' : 'none', subjects: [], start: floor > 0 ? Math.max(last + 1, floor) : 0 };
}

function relative(phrases: Phrase[], at: number): Opening {
  let host = isKind(phrases[at - 1], 'comma') ? at - 2 : at - 1;
  // In "a vet at Tarn who…" the clinic is not the one meant.
  while (wordOf(phrases[at]) === 'who' && PLACING.has(nounAt(phrases, host)?.governor ?? '')) host -= 2;
  const noun = nounAt(phrases, host);
  const isAmbiguous = wordOf(phrases[at]) === 'who' && noun?.governor === 'of';
  return { source: 'relative', subjects: noun && !isAmbiguous ? [noun] : [], start: at };
}

function ownSubject(phrases: Phrase[], last: number, floor: number): Opening {
  let head = last;
  const isPronoun = (at: number): boolean => NOMINATIVES.has(nounAt(phrases, at)?.head.word ?? '');
  while (
    head - 2 >= floor &&
    nounAt(phrases, head)?.governor &&
    nounAt(phrases, head - 2) &&
    !isPronoun(head) &&
    !opensClause(phrases, head - 1)
  ) {
    head -= 2;
  }
  while (floor === 0 && isHonour(phrases, head)) head -= 2;
  const start = startOfList(phrases, head, floor);
  const subjects = phrases.slice(start, head + 1).filter((phrase) => phrase.kind === 'noun');
  const isGoverned = subjects[0]?.governor !== undefined && !opensClause(phrases, start - 1) && !isPronoun(start);
  const isUnsure = /^(?:or|nor|not)$/.test(wordOf(phrases[start - 1]));
  return { source: 'own', subjects: isGoverned || isUnsure ? [] : subjects, start };
}

/** "Ada Vale, OBE", "Ada, Countess of Ostby" */
function isHonour(phrases: Phrase[], at: number): boolean {
  const followsName = isKind(phrases[at - 1], 'comma') && nounAt(phrases, at - 2)?.name !== undefined;
  const text = nounAt(phrases, at)?.head.text ?? '';
  const isTitle = /^\p{Lu}{2,5}$/u.test(text) || RANKS.has(text.split(' ')[0]?.toLowerCase() ?? '');
  return followsName && isTitle && nounAt(phrases, 0)?.name !== undefined;
}

function opensClause(phrases: Phrase[], at: number): boolean {
  return /^(?:since|after|before|until|as)$/.test(wordOf(phrases[at]));
}

/** "Odile, Aurel and I" are one subject, unless the first of them is the object of the verb before. */
function startOfList(phrases: Phrase[], head: number, floor: number): number {
  const isFree = (at: number): boolean =>
    nounAt(phrases, at) !== undefined &&
    !nounAt(phrases, at)?.governor &&
    (floor === 0 || (at > floor && isKind(phrases[at - 1], 'conjunction', 'subordinator', 'break', 'relative')));
  if (!/^(?:and|&)$/.test(wordOf(phrases[head - 1]))) return head;
  let start = isKind(phrases[head - 2], 'comma') && floor === 0 ? head - 3 : head - 2;
  if (!isFree(start)) return head;
  const isNamed = (at: number): boolean => isFree(at) && nounAt(phrases, at)?.name !== undefined;
  while (isKind(phrases[start - 1], 'comma') && isNamed(start - 2) && !isKind(phrases[start - 3], 'adverb')) start -= 2;
  return start;
}

/** "Jorun, a vet at Tarn, lives…" */
function interruptedSubject(phrases: Phrase[], comma: number, floor: number): Opening | undefined {
  for (let at = floor; at < comma - 1; at++) {
    const noun = nounAt(phrases, at);
    const isFree = floor === 0 ? !noun?.governor : at > floor && isKind(phrases[at - 1], 'conjunction', 'subordinator');
    const isInterrupted = phrases.slice(at + 1, comma).some((phrase) => isKind(phrase, 'comma', 'break'));
    if (noun && isFree && isInterrupted) return { source: 'own', subjects: [noun], start: at };
  }
  return undefined;
}
