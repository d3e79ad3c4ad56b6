import type { VerbFrame } from '../../predicates/frames.ts';
import type { Clause } from '../syntax/clause.ts';
import type { Complement } from '../syntax/complements.ts';
import type { Noun, When } from '../syntax/phrase.ts';
import { readPhrases } from '../syntax/phrases.ts';
import { NEGATED_FRAMES, VERB_FRAMES } from '../words/frames.ts';
import { isAdditional, meetsConditions } from './conditions.ts';
import { jobTitle } from './job-titles.ts';
import type { Ledger } from './ledger.ts';
import { isWords, type Side } from './sides.ts';
import { denialOf, isNoLonger, tenseOf } from './tense.ts';
import { vetoes } from './vetoes.ts';

const AFFIRMED = indexed(VERB_FRAMES);
const NEGATED = indexed(NEGATED_FRAMES);
/** "doesn't just like" denies nothing. */
const SOFTENING = /^(?:only|just|always|almost|necessarily)$/;

function indexed(frames: readonly VerbFrame[]): Map<string, VerbFrame[]> {
  const index = new Map<string, VerbFrame[]>();
  for (const frame of frames) for (const key of frame.keys) index.set(key, [...(index.get(key) ?? []), frame]);
  return index;
}

/** Records what a clause's verb says about its subjects. */
export function readVerb(clause: Clause, subjects: Side[], ledger: Ledger): void {
  const { verb } = clause;
  const denials = verb.negated && !isNoLonger(clause) ? NEGATED.get(verb.key) : undefined;
  if (denials && verb.adverbs.some((adverb) => SOFTENING.test(adverb))) return;
  const read = denials ? affirmed(clause) : clause;
  const frames = (denials ?? AFFIRMED.get(verb.key) ?? []).filter((frame) => meetsConditions(frame, clause));
  const filled = new Map<VerbFrame, Complement>();
  for (const complement of clause.complements.filter(({ alternatives }) => denials || !alternatives)) {
    // In "born in Tarn in Wessex" the second place only says where the first is.
    const isOpen = (frame: VerbFrame): boolean => filled.get(frame)?.dates !== complement.dates;
    const fitting = frames.filter(
      (frame) => frame.roles.has(complement.role) && isOpen(frame) && !vetoes(frame, clause, complement),
    );
    for (const noun of complement.nouns) {
      const frame = fitting.find((candidate) => state(candidate, read, subjects, { complement, noun }, ledger));
      for (const one of frame ? fitting : []) filled.set(one, complement);
    }
  }
  if (filled.size === 0) readMutual(frames, clause, subjects, ledger);
}

/** "never liked" holds now, as "always hated" does. */
function affirmed(clause: Clause): Clause {
  const adverbs = clause.adverbs.map((adverb) => (adverb === 'never' ? 'always' : adverb));
  return { ...clause, adverbs, verb: { ...clause.verb, negated: false } };
}

interface Target {
  complement: Complement;
  noun: Noun;
}

function state(frame: VerbFrame, clause: Clause, subjects: Side[], target: Target, ledger: Ledger): boolean {
  // "doesn't drive the Volvo" leaves it hers, and "doesn't own a boat" names nothing that could be known.
  const isDeniable = frame.object !== 'belonging' && (target.noun.name || frame.predicate === 'allergic_to');
  const tense = tenseOf(clause, frame, datesFor(target, clause)) ?? (isDeniable && denialOf(clause, frame));
  if (!tense) return false;
  if (frame.ended) tense.time = 'past';
  const detail = frame.predicate === 'works_at' ? jobTitle(clause) : undefined;
  const also = isAdditional(frame, clause, target.complement);
  const isOtherEnd = frame.keys.has('leave') ? /^(?:for|object)$/ : /^(?:from|to)$/;
  const others = clause.complements
    .filter((other) => frame.ambiguous && other !== target.complement && isOtherEnd.test(other.role))
    .flatMap(({ nouns }) => nouns.filter(({ name }) => name));
  const statement = { ...tense, sense: frame, second: target.noun, detail, also, others, quote: clause };
  return firstSides(frame, clause, subjects)
    .map((first) => ledger.record({ ...statement, first }))
    .includes(true);
}

function firstSides({ owned, predicate, reversed }: VerbFrame, { complements }: Clause, subjects: Side[]): Side[] {
  if (owned) return subjects.flatMap((side) => (isWords(side) && owned.has(side.head.lemma) ? (side.owner ?? []) : []));
  const partners = predicate === 'founded' && !reversed ? complements.find(({ role }) => role === 'with') : undefined;
  return [...subjects, ...(partners?.nouns ?? [])];
}

/** Those of the clause, unless the name has its own in brackets: "Varnholt (2010–2014)". */
function datesFor({ complement, noun }: Target, clause: Clause): When[] {
  const bracketed = readPhrases(noun.head.aside ?? []).filter((phrase) => phrase.kind === 'date');
  if (bracketed.length === 2 && !/^(?:marry|be married|be \w+ed)$/.test(clause.verb.key)) return bracketed;
  return complement.dates;
}

/** "Aurel and Jorun got married" */
function readMutual(frames: VerbFrame[], clause: Clause, subjects: Side[], ledger: Ledger): void {
  const frame = frames.find(({ mutual }) => mutual);
  if (!frame || clause.complements.some(({ role }) => role === 'to') || clause.adverbs.includes('both')) return;
  const sides = subjects.flatMap((side) => (isWords(side) ? ledger.discourse.partiesOf(side) : side));
  const [first, second] = sides;
  const tense = tenseOf(clause, frame, clause.dates);
  if (first && second && sides.length === 2 && tense)
    ledger.record({ ...tense, sense: frame, first, second, quote: clause });
}
