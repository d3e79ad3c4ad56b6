import type { Entry } from '../../memory/corpus/entry.ts';
import { valueIn } from '../../memory/corpus/scores.ts';
import type { Retrieved } from '../candidates/candidates.ts';
import { creditedTo, type Features, scaledBy, type Value } from './feature.ts';
import { brevity, queryLength, spaceSize } from './measures.ts';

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
/** A word that none of this many turns before has used is being brought up anew. */
const MEMORY_OF_TALK = 12;
/** In passages, how late a reply may come. */
const LATEST_REPLY = 3;

const isSameVoice = (a: Entry, b: Entry): boolean => a.speaker === b.speaker && a.role === b.role;

/** People take up each other's words, where an assistant repeats them. */
function amongPeople(value: Value): Value {
  return (entry) => entry.speaker !== undefined && value(entry);
}

/** The question's words that it lacks, and its neighbours have. */
function wordsAround({ view, matches }: Retrieved): Value {
  return (entry) => {
    let held = matches.heldBy(entry);
    let share = 0;
    for (const { offset, worth } of REACH) {
      const neighbour = view.beside(entry, offset);
      const added = matches.heldBy(neighbour) & ~held;
      share += worth * matches.share(added) * brevity(neighbour);
      held |= added;
    }
    return share * Math.sqrt(brevity(entry));
  };
}

/** The last that someone else said is a question that matches. */
function reply({ view, direct }: Retrieved): Value {
  return (entry) => {
    for (let back = 1; back <= LATEST_REPLY; back++) {
      const before = view.beside(entry, -back);
      if (before && !isSameVoice(before, entry)) return before.traits.asking > 0 && valueIn(direct)(before) / back;
    }
    return 0;
  };
}

/** The words that it lacks, and the question just before it has. */
function wordsAsked({ view, matches }: Retrieved): Value {
  return (entry) => {
    const before = view.beside(entry, -1);
    if (!before || before.turn === entry.turn || before.traits.asking === 0) return 0;
    return matches.share(matches.heldBy(before) & ~matches.heldBy(entry));
  };
}

/** Its speaker goes on from a match of their own, after a short reply. */
function goesOn({ view, direct }: Retrieved): Value {
  return (entry) => {
    const own = view.beside(entry, -2);
    if (!own || !isSameVoice(own, entry)) return 0;
    return valueIn(direct)(own) * (1 - own.traits.asking) * brevity(view.beside(entry, -1));
  };
}

/** Whoever brings a subject up tends to state the facts, and later turns only refer to them. */
function raised({ view, matches }: Retrieved): Value {
  return (entry) => {
    let fresh = matches.heldBy(entry);
    for (let back = 1; back <= MEMORY_OF_TALK && fresh !== 0; back++)
      fresh &= ~matches.heldBy(view.beside(entry, -back));
    return matches.share(fresh);
  };
}

export const NEIGHBOURS: Features = creditedTo('CONTEXT', {
  wordsAround: (retrieved) => scaledBy(queryLength(retrieved), wordsAround(retrieved)),
  wordsAroundInChat: (retrieved) => scaledBy(retrieved.view.speakers.size > 0, amongPeople(wordsAround(retrieved))),
  reply,
  wordsAsked,
  goesOn: (retrieved) => scaledBy(queryLength(retrieved), goesOn(retrieved)),
  raised: (retrieved) => scaledBy(spaceSize(retrieved), raised(retrieved)),
  takenUp: ({ view, direct }) =>
    view.speakers.size > 0 && amongPeople((entry) => valueIn(direct)(view.beside(entry, 1))),
});
