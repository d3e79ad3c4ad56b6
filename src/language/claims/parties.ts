import type { EntityType } from '../../domain/entities/entity.ts';
import type { Excerpt, Mention } from '../../domain/facts/reading.ts';
import { anyWord } from '../vocabulary/any-word.ts';
import { STOP_WORDS } from '../vocabulary/stop-words.ts';
import { find } from './find.ts';
import { insist } from './rejection.ts';

/** A subject or an object, and the names that a sentence may call it by. */
export interface Party {
  who: Mention | 'SPEAKER';
  names: string[];
}

const THE_SPEAKER = /^(?:I|me|my|myself|we|(?:the )?speaker|je|ich|yo|eu|я|我|私)$/iu;
const DETERMINER = /^(?:the|an?|my|our|his|her|their) /;
/** Such words stand for a name, or for nobody in particular. */
const NAMELESS = anyWord('^(?:(?:some|any|every|no)(?:one|body|thing|where)|here|people|none|unknown|null)$');
const LONGEST_NAME = 100;
const MOST_WORDS = 8;

const same = (one: string, other: string): boolean => one.toLowerCase() === other.toLowerCase();

/** A person goes by a first or last name too. */
function namesOf({ name, type, aliases, shortNames }: Mention): string[] {
  const parts = type === 'PERSON' ? name.split(' ').filter((part) => /^\p{Lu}\p{L}{2}/u.test(part)) : [];
  return [name, ...aliases, ...shortNames, ...parts];
}

function knownAs(name: string, known: Mention[]): Mention | undefined {
  const exact = known.findLast((mention) => same(mention.name, name));
  if (exact) return exact;
  const [first, ...others] = known.filter((mention) => namesOf(mention).some((other) => same(other, name)));
  return first && others.every((other) => same(other.name, first.name)) ? first : undefined;
}

function isName(name: string): boolean {
  if (name.length > LONGEST_NAME || name.split(' ').length > MOST_WORDS || NAMELESS.test(name)) return false;
  // "US" and "Will" are names.
  return !STOP_WORDS.has(name.toLowerCase()) || /^(?:\p{Lu}{2,}|Will)$/u.test(name);
}

/** Whom the model means. A name is kept as the source spells it, never as the model does. */
export function partyOf(proposed: string, type: EntityType, { text, speaker }: Excerpt, known: Mention[]): Party {
  const name = proposed.trim().replace(DETERMINER, '');
  if (THE_SPEAKER.test(name) || (speaker && same(name, speaker)))
    return { who: 'SPEAKER', names: speaker ? [speaker] : [] };
  const blank = { typeKnown: false, aliases: [], shortNames: [] };
  const familiar = knownAs(name, known);
  if (familiar) {
    const who: Mention = { name: familiar.name, type: familiar.type === 'UNKNOWN' ? type : familiar.type, ...blank };
    if (familiar.namedIn) who.namedIn = familiar.namedIn;
    const unshared = namesOf(familiar).filter((other) => knownAs(other, known)?.name === familiar.name);
    return { who, names: unshared };
  }
  const [written] = find(name, text);
  insist(written, 'nameNotFound');
  const who: Mention = { name: text.slice(written.from, written.to).replace(/[\s*]+/g, ' '), type, ...blank };
  insist(isName(who.name), 'notAName');
  return { who, names: namesOf(who) };
}
