import { NEGATED_FRAMES, VERB_FRAMES, type VerbFrame } from '../frames/verbs.ts';
import type { Clause } from '../syntax/clauses.ts';
import type { Complement } from '../syntax/complements.ts';
import type { Noun, When } from '../syntax/phrase.ts';
import { readPhrases } from '../syntax/phrases.ts';
import { EMPLOYMENTS, JOBS } from '../vocabulary/people.ts';
import { joinDates } from '../words/date-words.ts';
import { jobTitle } from './job-titles.ts';
import type { Ledger, Side } from './ledger.ts';
import { isNoLonger, lasts, tenseOf } from './tense.ts';
import { vetoes } from './vetoes.ts';

function indexed(frames: readonly VerbFrame[]): Map<string, VerbFrame[]> {
  const index = new Map<string, VerbFrame[]>();
  for (const frame of frames) for (const key of frame.keys) index.set(key, [...(index.get(key) ?? []), frame]);
  return index;
}

const AFFIRMED = indexed(VERB_FRAMES);
const NEGATED = indexed(NEGATED_FRAMES);

/** Records what a clause's verb says about its subjects. */
export function readVerb(clause: Clause, subjects: Side[], ledger: Ledger): void {
  const { verb } = clause;
  const denials = verb.negated && !isNoLonger(clause) ? NEGATED.get(verb.key) : undefined;
  if (denials && verb.adverbs.some((adverb) => /^(?:only|just|always|almost|necessarily)$/.test(adverb))) return;
  const read = denials ? asDislike(clause) : clause;
  const frames = (denials ?? AFFIRMED.get(verb.key) ?? []).filter((frame) => meetsConditions(frame, clause));
  const found = new Set<string>();
  for (const complement of clause.complements) {
    if (complement.alternatives && !denials) continue;
    const fitting = frames.filter((frame) => frame.roles.has(complement.role) && !vetoes(frame, clause, complement));
    for (const noun of complement.nouns) {
      const frame = fitting.find(
        (candidate) =>
          !isQualifier(candidate, complement, clause, found) &&
          state(candidate, read, subjects, complement, noun, ledger),
      );
      if (frame) found.add(`${frame.predicate} ${frame.phase} ${complement.role}`);
    }
  }
  if (found.size === 0) readMutual(frames, clause, subjects, ledger);
}

/** "never liked" holds now, as "always hated" does. */
function asDislike(clause: Clause): Clause {
  const adverbs = clause.adverbs.map((adverb) => (adverb === 'never' ? 'always' : adverb));
  return { ...clause, adverbs, verb: { ...clause.verb, negated: false } };
}

/** In "born in Tarn in Wessex" the second place only says where the first is. */
function isQualifier(frame: VerbFrame, complement: Complement, { complements }: Clause, found: Set<string>): boolean {
  const previous = complements[complements.indexOf(complement) - 1];
  const isFound = (role: string): boolean => found.has(`${frame.predicate} ${frame.phase} ${role}`);
  return (
    previous?.dates === complement.dates &&
    [...frame.roles].some(isFound) &&
    complement.role !== 'object' &&
    !isFound(complement.role + complement.nouns.length) &&
    complement.nouns.length === 1
  );
}

function objectOf({ complements }: Clause): Noun | undefined {
  return complements[0]?.role === 'object' ? complements[0].nouns[0] : undefined;
}

function meetsConditions({ through, needs, roles }: VerbFrame, clause: Clause): boolean {
  if (needs === 'duration' && !(clause.verb.perfect && clause.dates.some(lasts))) return false;
  if (needs === 'title' && !jobTitle(clause)) return false;
  const object = objectOf(clause);
  if (through === 'any') return true;
  if (through === 'name') return object?.name !== undefined;
  if (through) return object?.words.some(({ lemma, word }) => through.has(lemma) || through.has(word)) ?? false;
  return roles.has('object') || !object || (JOBS.has(object.head.lemma) && clause.verb.key.startsWith('be '));
}

function state(
  frame: VerbFrame,
  clause: Clause,
  subjects: Side[],
  complement: Complement,
  noun: Noun,
  ledger: Ledger,
): boolean {
  const tense = tenseOf(clause, frame, datesFor(complement, noun, clause));
  if (!tense) return false;
  const detail = frame.predicate === 'works_at' ? jobTitle(clause) : undefined;
  const also = isAdditional(frame, clause, complement);
  const recorded = subjects.map((first) =>
    ledger.record({ ...tense, sense: frame, first, second: noun, detail, also, quote: clause }),
  );
  return recorded.includes(true);
}

function datesFor(complement: Complement, noun: Noun, clause: Clause): When[] {
  const bracketed = readPhrases(joinDates(noun.head.aside ?? [])).filter((phrase) => phrase.kind === 'date');
  const [start, end] = bracketed;
  if (start && end?.marker === 'to') return [{ ...start, marker: 'from' }, end];
  const dates = complement.dates.length > 0 || clause.verb.key !== 'be born' ? complement.dates : clause.dates;
  // "in 2010–2014"
  return dates.map((date, at) =>
    dates[at + 1]?.marker === 'to' && dates[at + 1]?.from !== undefined && date.marker !== 'since'
      ? { ...date, marker: 'from' }
      : date,
  );
}

function isAdditional(frame: VerbFrame, clause: Clause, complement: Complement): boolean {
  if (frame.predicate !== 'works_at' && frame.predicate !== 'lives_in') return complement.nouns.length > 1;
  const object = objectOf(clause);
  const isSecond =
    object !== undefined &&
    EMPLOYMENTS.has(object.head.lemma) &&
    object.words.some(({ word }) => /^(?:second|side|weekend|extra)$/.test(word));
  const isOnTheSide = clause.complements.some(({ role, nouns }) => role === 'on' && nouns[0]?.head.word === 'side');
  const isRepeated =
    clause.dates.length === 0 &&
    clause.complements.some(
      (other) => other !== complement && other.role === complement.role && other.dates !== complement.dates,
    );
  return (
    frame.also === true ||
    complement.nouns.length > 1 ||
    clause.adverbs.includes('also') ||
    isSecond ||
    isOnTheSide ||
    isRepeated
  );
}

/** "Dario and Yuki got married" */
function readMutual(frames: VerbFrame[], clause: Clause, subjects: Side[], ledger: Ledger): void {
  const frame = frames.find(({ mutual }) => mutual);
  if (!frame || clause.complements.some(({ role }) => role === 'to') || clause.adverbs.includes('both')) return;
  const sides = subjects.flatMap((side) =>
    side !== 'SPEAKER' && 'kind' in side ? ledger.discourse.partiesOf(side) : side,
  );
  const [first, second] = sides;
  const tense = tenseOf(clause, frame, clause.dates);
  if (first && second && sides.length === 2 && tense)
    ledger.record({ ...tense, sense: frame, first, second, quote: clause });
}
