import { sum } from 'es-toolkit';
import type { Entry, Thread } from '../../../domain/corpus/entry.ts';
import { titlesNamed } from '../../../domain/corpus/naming.ts';
import { type Opinion, type Reason, type Scores, valueIn } from '../../../domain/fusion.ts';
import { restatedMatches } from '../ranking/restated.ts';
import type { Search } from '../ranking/search.ts';
import { substanceReasons } from '../ranking/substance.ts';
import { EVERY_EFFORT, type SignalSource, type Standings } from './source.ts';

/** How much a word counts when it stands so many passages away, strongest first. */
const REACH = [
  { offset: -1, worth: 0.8 },
  { offset: -2, worth: 0.7 },
  { offset: 1, worth: 0.5 },
  { offset: 2, worth: 0.5 },
  { offset: -3, worth: 0.35 },
  { offset: -4, worth: 0.3 },
  { offset: 3, worth: 0.25 },
];
/** The best matches, whose neighbours become candidates. */
const ANCHORS = 30;
/** In terms. */
const SHORT_LENGTH = 45;
/** A word that none of this many turns before has used is being brought up anew. */
const MEMORY_OF_TALK = 12;
const MATCHES_OF_A_DOCUMENT = 4;

export const context: SignalSource = {
  signal: 'CONTEXT',
  efforts: EVERY_EFFORT,
  async judge(search: Search, { direct }: Standings): Promise<Opinion> {
    const { question, view, matches, speakers } = search;
    const anchors = [...direct.keys()].slice(0, ANCHORS);
    const beside = anchors.flatMap((anchor) => REACH.flatMap(({ offset }) => view.beside(anchor, -offset) ?? []));
    const restated: Scores = question.effort === 'DEEP' ? await restatedMatches(search) : new Map();
    return {
      found: [...beside, ...restated.keys()],
      reasons: {
        ...neighbourReasons(search, direct),
        ...documentReasons(direct),
        titled: { turn: 1, text: 12, of: valueIn(titlesNamed(view, matches, question.query, [...direct.keys()])) },
        speaker: { turn: 1.3, text: 0, of: ({ speaker }) => Number(speaker !== undefined && speakers.has(speaker)) },
        restated: { turn: 1, text: 1, of: valueIn(restated) },
        ...substanceReasons(search, direct),
      },
    };
  },
};

function neighbourReasons({ view, matches }: Search, direct: Scores): Record<string, Reason> {
  const matchOf = valueIn(direct);
  const wordsAround = (entry: Entry): number => {
    let held = matches.heldBy(entry);
    let share = 0;
    for (const { offset, worth } of REACH) {
      const neighbour = view.beside(entry, offset);
      const added = matches.heldBy(neighbour) & ~held;
      share += worth * matches.share(added) * brevity(neighbour) ** 2;
      held |= added;
    }
    return share * brevity(entry);
  };
  const reply = (entry: Entry): number => {
    const before = view.beside(entry, -1);
    return before && before.turn !== entry.turn && before.manner.asking > 0
      ? matchOf(before) * brevity(before) ** 2
      : 0;
  };
  const goesOn = (entry: Entry): number => {
    const own = view.beside(entry, -2);
    if (!own || own.role !== entry.role || own.speaker !== entry.speaker) return 0;
    return matchOf(own) * (1 - own.manner.asking) * brevity(view.beside(entry, -1)) ** 2;
  };
  const raised = (entry: Entry): number => {
    let fresh = matches.heldBy(entry);
    for (let back = 1; back <= MEMORY_OF_TALK && fresh !== 0; back++)
      fresh &= ~matches.heldBy(view.beside(entry, -back));
    return matches.share(fresh);
  };
  return {
    wordsAround: { turn: 5.5, text: 3, of: wordsAround },
    reply: { turn: 2, text: 0, of: reply },
    goesOn: { turn: 1.2, text: 0, of: goesOn },
    isTakenUp: { turn: 0.6, text: 0, of: (entry) => matchOf(view.beside(entry, 1)) },
    // Whoever brings a subject up tends to state the facts, and later turns only refer to them.
    raised: { turn: 1.8, text: 0, of: raised },
  };
}

/** Short passages lean on each other. A long one stands alone, and holds many words by chance. */
function brevity(entry: Entry | undefined): number {
  return entry ? Math.min(1, SHORT_LENGTH / entry.length) : 0;
}

function documentReasons(direct: Scores): Record<string, Reason> {
  const matchesIn = new Map<Thread, number[]>();
  for (const [{ thread }, match] of direct) {
    matchesIn.set(thread, [...(matchesIn.get(thread) ?? []), match].slice(0, MATCHES_OF_A_DOCUMENT));
  }
  return {
    documentBest: { turn: 0.9, text: 0, of: ({ thread }) => matchesIn.get(thread)?.[0] ?? 0 },
    documentMatches: {
      turn: 2.5,
      text: 1,
      of: ({ thread }) => sum(matchesIn.get(thread) ?? []) / MATCHES_OF_A_DOCUMENT,
    },
  };
}
