import type { Span } from '../../../domain/span.ts';
import type { NounFrame } from '../../predicates/frames.ts';
import { FORMER, UNREAL } from '../../vocabulary/people.ts';
import { FAVOURITES, INCIDENTAL } from '../../vocabulary/things.ts';
import { wordSet } from '../../vocabulary/word-set.ts';
import type { Complement } from '../syntax/complements.ts';
import type { Noun } from '../syntax/phrase.ts';
import { NOUN_FRAMES } from '../words/frames.ts';
import { spanOf, type Token } from '../words/token.ts';
import { titleOf } from './job-titles.ts';
import type { Ledger } from './ledger.ts';
import { readCompound } from './origins.ts';
import type { Side } from './sides.ts';
import type { Tense } from './timing.ts';

/** Words that say who or what something is: "a vet at Tarn", "Aurel's boss". */
export interface Description extends Tense {
  described: Side;
  noun: Noun;
  /** What follows the noun. */
  complements: Complement[];
  negated?: boolean;
  also?: boolean;
  quote: Span;
}

const DEGREES_OF_LIKING = wordSet('big huge massive avid real lifelong total keen major die-hard');
/** Being one of these is not over just because the sentence is in the past. */
const FOR_GOOD = /^(?:founded|born_in)$/;

export function readDescription(description: Description, ledger: Ledger): void {
  const { noun, complements } = description;
  if (!noun.category || noun.words.some(({ word }) => UNREAL.has(word))) return;
  if (!description.negated && description.time !== 'past')
    readCompound(noun, description.described, description.quote, ledger);
  const category = noun.words.some(({ word }) => FAVOURITES.has(word)) ? 'favourite' : noun.category.lemma;
  const frames = NOUN_FRAMES.filter(({ nouns }) => nouns.has(category) || nouns.has(noun.category?.word ?? ''));
  if (frames.length === 0) return;
  const ties: [string, Noun | undefined][] = [
    ['owner', noun.owner],
    ['modifier', modifierOf(noun, noun.category)],
  ];
  const found = new Set<string>();
  const tie = (role: string, other: Noun): void => {
    const frame = frames.find((one) => one.roles.has(role) && state(one, description, role, other, ledger));
    if (frame) found.add(role);
  };
  for (const [role, other] of ties) if (other) tie(role, other);
  for (const { role, nouns, alternatives } of reachable(complements)) {
    if (alternatives || (found.has(role) && role === 'in')) continue;
    for (const other of nouns) tie(role, other);
  }
}

/** A noun's own phrases end at a second object. Beyond the first, only "at" and "in" are still about it. */
function reachable(complements: Complement[]): Complement[] {
  const end = complements.findIndex(({ role }) => !/^(?:of|at|in|for|with|on|from|to)$/.test(role));
  const own = end < 0 ? complements : complements.slice(0, end);
  return own.filter(({ role, dates }, at) => {
    const previous = own[at - 1];
    return !previous || previous.dates !== dates || role === 'at' || (role === 'in' && previous.role !== 'for');
  });
}

/** "Varnholt" in "a Varnholt employee", and "jazz" in "a big jazz fan". */
function modifierOf({ words }: Noun, category: Token): Noun | undefined {
  const before = words
    .slice(0, words.indexOf(category))
    .filter(({ word }) => !DEGREES_OF_LIKING.has(word) && !INCIDENTAL.has(word) && !FORMER.has(word));
  const head = before.at(-1);
  if (!head) return undefined;
  const isName = head.tag === 'NAME';
  return { kind: 'noun', ...spanOf(before), words: isName ? [head] : before, head, name: isName ? head : undefined };
}

function state(frame: NounFrame, description: Description, role: string, other: Noun, ledger: Ledger): boolean {
  const { described, noun, complements, negated, quote, dates } = description;
  // Whose office it is must be written out: "its chairman" and "the firm's director" point back too loosely.
  if (frame.predicate === 'works_at' && !frame.reversed && !other.name) return false;
  const isLeast = noun.words.some(({ word }) => word === 'least');
  if (negated && (frame.predicate !== 'likes' || frame.reversed)) return false;
  const sense = negated || isLeast ? { ...frame, predicate: 'dislikes' as const } : frame;
  const isFormer =
    frame.ended || noun.words.some(({ word }) => FORMER.has(word) && (word !== 'old' || frame.predicate !== 'owns'));
  const tense: Tense = FOR_GOOD.test(frame.predicate)
    ? { phase: 'begin', time: 'past', dates: [] }
    : { phase: description.phase, time: isFormer ? 'past' : description.time, dates };
  if (frame.predicate === 'likes' && tense.time === 'past') return false;
  const field = complements[0]?.nouns[0] === other ? undefined : complements[0];
  const title = role === 'modifier' ? noun.category?.text : titleOf(noun, field);
  const detail =
    frame.predicate === 'works_at' && !frame.reversed && noun.category?.lemma !== 'employee' ? title : undefined;
  const also = description.also || complements.some(({ nouns }) => nouns.length > 1 && nouns.includes(other));
  return ledger.record({ ...tense, sense, first: described, second: other, detail, also, quote });
}
