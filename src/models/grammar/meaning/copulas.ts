import { ALLERGIC_TO } from '../frames/frame.ts';
import type { Clause } from '../syntax/clauses.ts';
import { readTail } from '../syntax/complements.ts';
import type { Sentence } from '../syntax/parse.ts';
import type { Noun } from '../syntax/phrase.ts';
import { INCIDENTAL } from '../vocabulary/things.ts';
import type { Ledger, Side } from './ledger.ts';
import { categorise } from './names.ts';
import { readDescription } from './noun-claims.ts';
import { isNoLonger, tenseOf } from './tense.ts';

const BECOMING = /^(?:become|be (?:appointed|named|made|elected|promoted))$/;
const BEING = /^(?:be|remain)$/;
const ACTING_AS = /^(?:serve|work)$/;

/** Records what follows from a clause that says who or what its subject is. */
export function readCopula(clause: Clause, subjects: Side[], sentence: Sentence, ledger: Ledger): void {
  const { verb, complements } = clause;
  const [first, ...rest] = complements;
  const isBecoming = BECOMING.test(verb.key);
  const isLinked = ACTING_AS.test(verb.key)
    ? first?.role === 'as' && rest[0]?.role === 'of'
    : isBecoming || (BEING.test(verb.key) && first?.role === 'object');
  if (!first || !isLinked || first.alternatives || !/^(?:object|as|to)$/.test(first.role)) return;
  const negated = (verb.negated && !isNoLonger(clause)) || first.nouns[0]?.determiner === 'no';
  const affirmed = negated ? { ...clause, verb: { ...verb, negated: false } } : clause;
  const tense = tenseOf(affirmed, { phase: isBecoming ? 'begin' : 'hold', predicate: '' }, clause.dates);
  if (!tense) return;
  const shared = { ...tense, negated, also: clause.adverbs.includes('also'), quote: clause };
  // "one of the founders of Norrow"
  const [nouns, following] =
    rest[0]?.role === 'of' && first.nouns[0]?.head.word === 'one'
      ? [rest[0].nouns, rest.slice(1)]
      : [first.nouns, rest];
  for (const subject of subjects) {
    for (const noun of nouns) {
      const isInverted = subject !== 'SPEAKER' && 'kind' in subject && isRole(subject, noun);
      const description = isInverted
        ? { described: noun, noun: subject, complements: afterSubject(subject, clause, sentence) }
        : { described: subject, noun, complements: following };
      if (!isInverted && noun.name) continue;
      const described = negated ? description.described : categorise(description.described, description.noun, ledger);
      readDescription({ ...shared, ...description, described }, ledger);
    }
  }
}

/** "Omar's manager is Greta" */
function isRole(subject: Noun, complement: Noun): boolean {
  if (subject.name || subject.apposed || !subject.category || subject.head.tag === 'PRON') return false;
  return complement.name !== undefined || (subject.owner !== undefined && !complement.owner);
}

function afterSubject(subject: Noun, { verb }: Clause, { phrases }: Sentence): Clause['complements'] {
  return readTail(phrases.slice(phrases.indexOf(subject) + 1, phrases.indexOf(verb))).complements;
}

/** "has a walnut allergy" */
export function readAllergy(clause: Clause, subjects: Side[], ledger: Ledger): void {
  const [object] = clause.complements;
  if (!/^(?:have|develop)$/.test(clause.verb.key) || object?.role !== 'object' || object.alternatives) return;
  if (object.nouns.at(-1)?.head.lemma !== 'allergy' || object.nouns[0]?.determiner === 'no') return;
  const phase = clause.verb.key === 'have' ? 'hold' : 'begin';
  const tense = tenseOf(clause, { phase, predicate: ALLERGIC_TO.predicate }, clause.dates);
  for (const noun of object.nouns) {
    const words = noun.words.filter(({ lemma }) => lemma !== 'allergy' && lemma !== 'food' && !INCIDENTAL.has(lemma));
    const head = words.at(-1);
    if (!tense || head?.tag !== 'NOUN' || (noun.head.lemma !== 'allergy' && object.nouns.at(-1)?.determiner)) continue;
    const second: Noun = { ...noun, words, head };
    for (const first of subjects) ledger.record({ ...tense, sense: ALLERGIC_TO, first, second, quote: clause });
  }
}
