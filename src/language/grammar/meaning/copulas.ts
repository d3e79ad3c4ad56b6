import type { Phase } from '../../predicates/frames.ts';
import { PERSON_NOUNS } from '../../vocabulary/people.ts';
import { wordSet } from '../../vocabulary/word-set.ts';
import type { Clause } from '../syntax/clause.ts';
import { type Complement, readTail } from '../syntax/complements.ts';
import type { Sentence } from '../syntax/parse.ts';
import type { Noun } from '../syntax/phrase.ts';
import { categorise } from './categories.ts';
import type { Ledger } from './ledger.ts';
import { type Description, readDescription } from './noun-claims.ts';
import { isWords, type Side } from './sides.ts';
import { isNoLonger, tenseOf } from './tense.ts';

/** Verbs that equate their subject with a noun: the phase, the verbs, and the prepositions before the noun. */
const LINKING = (
  [
    ['hold', 'be remain be_called be_named', 'object'],
    ['hold', 'serve work act', 'as'],
    ['begin', 'become be_appointed be_made be_elected', 'object as'],
    ['begin', 'be_promoted', 'to'],
    ['begin', 'take_over', 'as'],
    ['end', 'step_down resign retire', 'as'],
  ] as const
).map(([phase, keys, roles]) => ({ phase: phase satisfies Phase, keys: wordSet(keys), roles: wordSet(roles) }));

type Equation = Pick<Description, 'described' | 'noun' | 'complements'>;

/** Records what follows from a clause that says who or what its subject is. */
export function readCopula(clause: Clause, subjects: Side[], sentence: Sentence, ledger: Ledger): void {
  const { verb, complements } = clause;
  const [first, ...rest] = complements;
  const key = verb.key === 'be named' && verb.past ? 'be appointed' : verb.key;
  const phase = LINKING.find(({ keys, roles }) => keys.has(key) && roles.has(first?.role ?? ''))?.phase;
  // "worked as a vet at" and "was promoted to CTO at" have frames of their own.
  if (!first || !phase || first.alternatives || (first.role !== 'object' && isAtEmployer(clause))) return;
  const negated = (verb.negated && !isNoLonger(clause)) || first.nouns[0]?.determiner === 'no';
  const affirmed = negated ? { ...clause, verb: { ...verb, negated: false } } : clause;
  const tense = tenseOf(affirmed, { phase }, clause.dates);
  if (!tense) return;
  // "one of the founders of Varnholt"
  const [equated = first, ...following] =
    rest[0]?.role === 'of' && first.nouns[0]?.head.word === 'one' ? rest : complements;
  const equations = subjects.flatMap((subject) =>
    equated.nouns.flatMap((noun) => equation(subject, noun, following, () => tailOf(subject, clause, sentence)) ?? []),
  );
  for (const one of equations) {
    // In "a film and stage actor" only the last noun says what he is.
    const isModifier =
      one.noun !== equated.nouns.at(-1) && equated.nouns.includes(one.noun) && !PERSON_NOUNS.has(one.noun.head.lemma);
    const described = negated || isModifier ? one.described : categorise(one.described, one.noun, ledger);
    readDescription(
      { ...tense, ...one, described, negated, also: clause.adverbs.includes('also'), quote: clause },
      ledger,
    );
  }
}

function isAtEmployer({ verb, complements }: Clause): boolean {
  return (
    /^(?:work|serve|be promoted)$/.test(verb.key) && complements.some(({ role }) => role === 'at' || role === 'for')
  );
}

/** Which side describes the other: "Odile is Aurel's boss", "Aurel's boss is Odile", "my cat's name is Tam". */
function equation(
  subject: Side,
  noun: Noun,
  following: Complement[],
  ownTail: () => Complement[],
): Equation | undefined {
  if (isWords(subject) && subject.category && !subject.name && !subject.apposed) {
    if (subject.head.word === 'name' && subject.owner) return { described: noun, noun: subject.owner, complements: [] };
    if (noun.name || (subject.owner && !noun.owner)) return { described: noun, noun: subject, complements: ownTail() };
  }
  return noun.name ? undefined : { described: subject, noun, complements: following };
}

function tailOf(subject: Side, { verb }: Clause, { phrases }: Sentence): Complement[] {
  const start = isWords(subject) ? phrases.indexOf(subject) : -1;
  return readTail(phrases.slice(start + 1).filter(({ to }) => to <= verb.from)).complements;
}
