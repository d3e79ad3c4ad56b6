import type { VerbFrame } from '../frames/verbs.ts';
import type { Clause } from '../syntax/clause.ts';
import type { When } from '../syntax/phrase.ts';
import { isLength, type Tense } from './timing.ts';

const OVER = /^(?:formerly|previously|once|originally)$/;

export function isNoLonger({ adverbs, verb }: Clause): boolean {
  return adverbs.includes('longer') || (verb.negated && adverbs.includes('anymore'));
}

/** What a clause says about the time of a frame's fact. Nothing, if it denies the fact or only plans it. */
export function tenseOf(
  clause: Clause,
  frame: Pick<VerbFrame, 'phase' | 'predicate'>,
  dates: When[],
): Tense | undefined {
  const { verb } = clause;
  const time = timeOf(clause, frame);
  if (isNoLonger(clause)) return frame.phase === 'hold' ? { phase: 'end', time: 'past', dates } : undefined;
  if (verb.negated) {
    const isLapsed = frame.phase === 'hold' && verb.perfect && dates.some(({ marker }) => marker === 'since');
    return isLapsed && !verb.adverbs.includes('never') ? { phase: 'end', time, dates } : undefined;
  }
  if (frame.phase === 'hold' && !verb.phase) return stateOf(clause, frame.predicate, { phase: 'hold', time, dates });
  // "used to buy" and "started selling" tell of habits.
  if (frame.phase !== 'hold' && (verb.habitual || (verb.phase && !verb.key.startsWith('be ')))) return undefined;
  // "is moving to" and "starts at" are plans, unless they are dated, and then the date decides.
  if (verb.progressive && frame.phase !== 'hold') return undefined;
  if (time === 'present' && dates.length === 0) return undefined;
  const phase = frame.phase === 'hold' ? (verb.phase ?? 'hold') : frame.phase;
  // "used to live there in 2010" dates the living, and not its end.
  const isHabit = verb.habitual && dates.length > 0;
  return { phase: isHabit ? 'hold' : phase, time, dates };
}

function timeOf({ verb, adverbs }: Clause, { phase }: Pick<VerbFrame, 'phase'>): Tense['time'] {
  if (verb.past || adverbs.some((adverb) => OVER.test(adverb))) return 'past';
  if (verb.perfect) return 'perfect';
  // "founded by" and "is divorced from" look back on an event.
  return phase !== 'hold' && verb.key.startsWith('be ') && !verb.phase ? 'past' : 'present';
}

function stateOf({ verb, adverbs, complements, sequel }: Clause, predicate: string, tense: Tense): Tense | undefined {
  const { time, dates } = tense;
  const isLasting = complements.some(
    ({ role, nouns }) => role === 'since' || /^(?:while|age|year|life|childhood)$/.test(nouns[0]?.head.lemma ?? ''),
  );
  const isAlways =
    adverbs.includes('always') ||
    (time === 'perfect' && (isLasting || /^(?:since|for)$/.test(sequel) || adverbs.includes('since')));
  if (predicate === 'likes' || predicate === 'dislikes') {
    // "I loved the concert" and "I'm enjoying the book" pass.
    const isPassing = time === 'past' || verb.progressive || (time === 'perfect' && dates.length === 0);
    if (isAlways) return { ...tense, time: 'present' };
    return isPassing ? undefined : tense;
  }
  const isOneDay = dates.some(
    (date) =>
      /^(?:|on)$/.test(date.marker) && !isLength(date) && !/^(?:days|year)$/.test(date.parts.at(-1)?.word ?? ''),
  );
  if (time === 'present') return isOneDay && predicate !== 'works_on' && predicate !== 'reports_to' ? undefined : tense;
  // "was married to Omar in 2019" gives the wedding.
  if (predicate === 'married_to' && dates.some(({ marker }) => marker === 'in' || marker === 'on'))
    return { ...tense, phase: 'begin' };
  // "has lived in Hull" tells of an experience, and "has lived in Hull for years" of a home.
  const isExperience =
    time === 'perfect' && !verb.progressive && !isAlways && dates.length === 0 && !verb.key.startsWith('be');
  return isExperience ? { ...tense, time: 'past' } : tense;
}
