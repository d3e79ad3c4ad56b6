import type { Phase } from '../../predicates/frames.ts';
import type { Clause } from '../syntax/clause.ts';
import type { Verb, When } from '../syntax/phrase.ts';
import { isLength, type Tense } from './timing.ts';

interface Aspect {
  phase: Phase;
  predicate?: string;
}

const OVER = /^(?:formerly|previously|once|originally)$/;

export function isNoLonger({ adverbs, verb }: Clause): boolean {
  return adverbs.includes('longer') || (verb.negated && adverbs.includes('anymore'));
}

/** What a clause says about the time of a frame's fact. Nothing, if it denies the fact or only plans it. */
export function tenseOf(clause: Clause, frame: Aspect, dates: When[]): Tense | undefined {
  const { verb } = clause;
  const time = timeOf(clause, frame);
  if (isNoLonger(clause)) return frame.phase === 'hold' ? { phase: 'end', time: 'past', dates } : undefined;
  if (verb.negated)
    return frame.phase === 'hold' && hasLapsed(clause, dates) ? { phase: 'end', time, dates } : undefined;
  if (frame.phase === 'hold' && !verb.phase) return stateOf(clause, frame.predicate, { phase: 'hold', time, dates });
  // "starts at Varnholt" is a plan, unless it is dated, and then the date decides.
  if (time === 'present' && dates.length === 0) return undefined;
  if (frame.phase !== 'hold') return isOneEvent(verb) ? { phase: frame.phase, time, dates } : undefined;
  // "used to live there in 2010" dates the living, and not its end.
  return { phase: verb.habitual && dates.length > 0 ? 'hold' : (verb.phase ?? 'hold'), time, dates };
}

const PLAIN_ADVERB = /^(?:really|actually|even|currently|now|never|ever|not)$/;

/** "doesn't live in Hull", "never worked at Varnholt". Anything more may deny only a part: "doesn't work there on Fridays". */
export function denialOf({ verb, adverbs, complements, dates, sequel }: Clause, { phase }: Aspect): Tense | undefined {
  const all = [...verb.adverbs, ...adverbs];
  const isWhole =
    complements.length === 1 &&
    dates.every(({ parts }) => parts.at(-1)?.word === 'now') &&
    all.every((adverb) => PLAIN_ADVERB.test(adverb)) &&
    /^(?:|[,.!;:–—-]+|and|but|so|now|actually|though)$/.test(sequel);
  if (!verb.negated || phase !== 'hold' || verb.phase || !isWhole) return undefined;
  const looksBack = verb.past || verb.perfect;
  if (all.includes('never') !== looksBack) return undefined;
  return { phase: 'end', time: 'past', dates: [], denial: looksBack ? 'NEVER' : 'DENIED' };
}

/** "hasn't worked there since May" */
function hasLapsed({ verb }: Clause, dates: When[]): boolean {
  return verb.perfect && !verb.adverbs.includes('never') && dates.some(({ marker }) => marker === 'since');
}

/** "used to buy" and "started selling" tell of habits, and "is moving" of a plan. */
function isOneEvent({ habitual, progressive, phase, key }: Verb): boolean {
  return !habitual && !progressive && (!phase || key.startsWith('be '));
}

function timeOf({ verb, adverbs }: Clause, { phase }: Aspect): Tense['time'] {
  if (verb.past || adverbs.some((adverb) => OVER.test(adverb))) return 'past';
  if (verb.perfect) return 'perfect';
  // "founded by" and "is divorced from" look back on an event.
  return phase !== 'hold' && verb.key.startsWith('be ') && !verb.phase ? 'past' : 'present';
}

function stateOf(
  { verb, adverbs, complements, sequel }: Clause,
  predicate: Aspect['predicate'],
  tense: Tense,
): Tense | undefined {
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
  // "was married to Aurel in 2019" gives the wedding.
  if (predicate === 'married_to' && dates.some(({ marker }) => marker === 'in' || marker === 'on'))
    return { ...tense, phase: 'begin' };
  // "has lived in Hull" tells of an experience, and "has lived in Hull for years" of a home.
  const isExperience =
    time === 'perfect' && !verb.progressive && !isAlways && dates.length === 0 && !verb.key.startsWith('be');
  return isExperience ? { ...tense, time: 'past' } : tense;
}
