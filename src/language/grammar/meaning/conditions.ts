import type { VerbFrame } from '../../predicates/frames.ts';
import { JOBS, UNREAL } from '../../vocabulary/people.ts';
import type { Clause } from '../syntax/clause.ts';
import type { Complement } from '../syntax/complements.ts';
import type { Noun, When } from '../syntax/phrase.ts';
import { shapeOf } from '../words/date-words.ts';
import { jobTitle } from './job-titles.ts';
import { isNoLonger } from './tense.ts';
import { isLength } from './timing.ts';

const SECOND = /^(?:second|side|weekend|extra|holiday)$/;

const NEEDS: Record<NonNullable<VerbFrame['needs']>, (clause: Clause) => boolean> = {
  duration: (clause) => isNoLonger(clause) || (clause.verb.perfect && clause.dates.some(lasts)) || spansYears(clause),
  board: ({ complements: [first] }) => first?.role === 'on' && first.nouns[0]?.head.word === 'board',
  years: ({ dates }) => dates.some((date) => isLength(date) && lasts(date)),
  now: ({ adverbs }) => adverbs.includes('now'),
  title: (clause) => jobTitle(clause) !== undefined,
  noTitle: (clause) => jobTitle(clause) === undefined,
  year: ({ dates }) => dates.some(({ parts }) => shapeOf(parts).includes('Y') || parts.at(-2)?.word === 'years'),
};

function lasts(date: When): boolean {
  const unit = date.parts.at(-1)?.word ?? '';
  if (date.marker === 'since') return shapeOf(date.parts).includes('Y') || /year/.test(unit);
  return isLength(date) && /year|months|decade/.test(unit);
}

function spansYears({ dates }: Clause): boolean {
  return dates.length === 2 && dates[0]?.marker === 'from' && dates.every(({ parts }) => shapeOf(parts) === 'Y');
}

function objectOf({ complements }: Clause): Noun | undefined {
  return complements[0]?.role === 'object' ? complements[0].nouns[0] : undefined;
}

/** Whether the clause has the direct object, or the lack of one, and whatever else the frame asks for. */
export function meetsConditions({ through, needs, roles }: VerbFrame, clause: Clause): boolean {
  if (needs && !NEEDS[needs](clause)) return false;
  const object = objectOf(clause);
  if (object?.determiner === 'no' || object?.words.some(({ word }) => word === 'honorary')) return false;
  if (through === 'any') return true;
  if (through === 'subject') return (object?.determiner ?? object?.owner) === undefined;
  if (through === 'name') return object?.name !== undefined;
  if (!object) return !through;
  if (!through) return roles.has('object') || (JOBS.has(object.head.lemma) && clause.verb.key.startsWith('be '));
  const isReal = !object.words.some(({ word }) => UNREAL.has(word) && word !== 'dream');
  return isReal && (through.has(object.head.lemma) || through.has(object.head.word.replace('’', "'")));
}

/** Whether the fact is said to hold beside others of its kind. */
export function isAdditional({ predicate, also }: VerbFrame, clause: Clause, complement: Complement): boolean {
  if (also || complement.nouns.length > 1) return true;
  if (predicate !== 'works_at' && predicate !== 'lives_in') return false;
  const { complements, adverbs, dates } = clause;
  const isSecond = objectOf(clause)?.words.some(({ word }) => SECOND.test(word)) ?? false;
  const isOnTheSide = complements.some(({ role, nouns }) => role === 'on' && nouns[0]?.head.word === 'side');
  const isRepeated = complements.some(({ role, dates: own }) => role === complement.role && own !== complement.dates);
  return (
    adverbs.includes('also') ||
    isSecond ||
    isOnTheSide ||
    (isRepeated && dates.length === 0 && !adverbs.includes('then'))
  );
}
