import type { Kind } from '../../predicates/frames.ts';
import {
  BELONGINGS,
  CONSUMABLES,
  GROUPS,
  INCIDENTAL,
  PASTIMES,
  PETS,
  PROJECTS,
  VAGUE,
} from '../../vocabulary/things.ts';
import { wordSet } from '../../vocabulary/word-set.ts';
import type { Noun } from '../syntax/phrase.ts';
import { type Token, textOf } from '../words/token.ts';
import { typeOfNoun } from './referent.ts';

/** These point at the conversation, or pick out nothing. */
const POINTING = wordSet('this that these those another any no some each every such either neither');
const COMPARING = wordSet('other same such similar different whole more less much many few several certain various');
/** As pastimes these need an object or a place to mean anything, and then mostly tell of one occasion. */
const LIGHT_GERUNDS = wordSet(`being having getting going doing seeing hearing taking trying using spending talking
  chatting working living looking finding giving helping sharing coming thinking keeping putting bringing showing
  knowing feeling checking staying meeting sitting telling asking saying letting adding listening`);
const NEED_OBJECTS = wordSet('making playing watching creating exploring learning collecting growing visiting');
const HABITS = wordSet('smoking drinking vaping gambling trying');
/** "I love the sea" is a taste, and "I love the colours" a compliment. */
const SCENES =
  wordSet(`outdoors sea ocean beach seaside coast mountains countryside woods desert rain snow cold heat dark
  sun winter summer theatre theater opera ballet cinema gym dentist piano guitar violin cello blues`);
const MOST_WORDS = 5;

type Test = (noun: Noun, head: string) => boolean;

const isBelonging: Test = (noun, head) => BELONGINGS.has(head) && noun.determiner !== 'the' && isCounted(noun);
const isGroup: Test = ({ words, determiner, owner }, head) =>
  GROUPS.has(head) &&
  (determiner ?? owner) !== undefined &&
  (isSpecific(words) || /^(?:choir|orchestra|band|army|navy|union|gym)$/.test(head)) &&
  !/^(?:party|movement|circle|board)$/.test(head);
const isProject: Test = ({ words, determiner }, head) =>
  PROJECTS.has(head) && isSpecific(words) && determiner === 'the';

/** The kinds of object that need no name. */
const TESTS: Partial<Record<Kind, Test>> = {
  group: isGroup,
  evidentGroup: isGroup,
  project: isProject,
  evidentProject: isProject,
  possession: (noun, head) => !CONSUMABLES.has(head) && typeOfNoun(head) !== 'PERSON' && isCounted(noun),
  belonging: isBelonging,
  pet: (_, head) => PETS.has(head),
  pastime: ({ determiner, owner }, head) =>
    !owner && (PASTIMES.has(head) || (!determiner && head.endsWith('ing') && !HABITS.has(head))),
  taste: isTaste,
  allergen: () => true,
};

/** What a thing with no name is called, if it is of this kind and definite enough to remember. */
export function commonName(noun: Noun, kind: Kind): string | undefined {
  const { head, determiner, owner } = noun;
  if (head.tag !== 'NOUN' || POINTING.has(determiner ?? '') || owner?.head.word === 'your') return undefined;
  const words = withoutIncidentals(noun.words, kind);
  const isVague = VAGUE.has(head.lemma) || VAGUE.has(head.word) || noun.words.some(({ word }) => COMPARING.has(word));
  if (isVague || words.length > MOST_WORDS) return undefined;
  const lemma = head.word.endsWith('ing') ? head.word : head.lemma;
  return TESTS[kind]?.(noun, lemma) ? textOf(words) : undefined;
}

function withoutIncidentals(words: Token[], kind: Kind): Token[] {
  // A liking for old films is not one for films.
  const isIncidental = ({ word, tag }: Token): boolean =>
    kind === 'taste' ? /^(?:good|nice|great)$/.test(word) : INCIDENTAL.has(word) || tag === 'NUM';
  return words.slice(words.findIndex((word, at) => !isIncidental(word) || at === words.length - 1));
}

/** "a kayak", "my kayak" and "two kayaks" are things that last; "bought paint" is an errand. */
function isCounted({ determiner, owner, words, head }: Noun): boolean {
  if (owner) return owner.head.tag === 'PRON';
  return (
    determiner !== undefined || /^(?:two|three|four|five|[2-5])$/.test(words[0]?.word ?? '') || PETS.has(head.lemma)
  );
}

function isTaste({ words, owner, determiner, head }: Noun): boolean {
  const first = words[0]?.word ?? '';
  if (LIGHT_GERUNDS.has(first) || (words.length === 1 && NEED_OBJECTS.has(first))) return false;
  if (owner) return false;
  return determiner === undefined || determiner === 'all' || (determiner === 'the' && SCENES.has(head.word));
}

/** "the billing service", and not just "the new service". */
function isSpecific(words: Token[]): boolean {
  return words.filter(({ word }) => !INCIDENTAL.has(word)).length > 1;
}
