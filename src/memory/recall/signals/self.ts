import { clamp } from 'es-toolkit';
import { type Entry, isTurn } from '../../../domain/corpus/entry.ts';
import { Matches } from '../../../domain/corpus/matches.ts';
import { bestOf, type Opinion, reciprocalRanks, type Scores, valueIn } from '../../../domain/fusion.ts';
import { NEVER } from '../../../domain/moment.ts';
import { queryTerms } from '../../../domain/text/terms.ts';
import { leadersOf } from '../ranking/leaders.ts';
import { inView, MOST_TERMS, type Search } from '../ranking/search.ts';
import { EVERY_EFFORT, type SignalSource, type Standings } from './source.ts';

/** The most statements that are searched by meaning. Past it, stances come first, and then the latest. */
const MOST_SEARCHED = 20_000;
/** In similarity to the centred need. */
const BEARING = { none: -0.1, full: 0.08 };
const ROOM_TAKEN_BY_AN_ANSWER = 0.6;

export const self: SignalSource = {
  signal: 'SELF',
  efforts: EVERY_EFFORT,
  async judge(search: Search, { direct }: Standings): Promise<Opinion | undefined> {
    const { query, task, intent } = search.question;
    const own = intent.request || task ? statementsOfAsker(search) : [];
    if (own.length === 0) return undefined;
    const need = task ? `${task}\n${query}` : query;
    const nearest = await byMeaning(search, own, need);
    const similar = reciprocalRanks(nearest, search.question.depth);
    const room = 1 - answered(search, direct) ** 2 * ROOM_TAKEN_BY_AN_ANSWER;
    // The nearest of a few statements may have nothing to do with the need.
    const bears = (entry: Entry): number =>
      room * clamp(((nearest.get(entry) ?? -1) - BEARING.none) / (BEARING.full - BEARING.none), 0, 1);
    const leading = valueIn(leadersOf([similar]));
    const worded = byWords(search, own, need);
    const nearness = (entry: Entry): number => valueIn(similar)(entry) * bears(entry);
    return {
      found: [...similar.keys(), ...worded.keys()],
      reasons: {
        ownSimilar: { turn: 1.5, text: 1.5, of: nearness },
        ownLeading: { turn: 1.2, text: 1.2, of: (entry) => leading(entry) * bears(entry) },
        ownWorded: { turn: 0.5, text: 0.5, of: valueIn(worded) },
        // An earlier request resembles the new one more than the preference behind both does.
        volunteered: { turn: 3, text: 2, of: (entry) => Number(entry.manner.asking === 0) * nearness(entry) },
        stance: { turn: 1.7, text: 1.7, of: (entry) => Number(entry.manner.stance) * nearness(entry) },
      },
    };
  },
};

/** How much of the request is matched by a text or an assistant's turn, as when it asks how something is done. */
function answered({ matches }: Search, direct: Scores): number {
  const sources = [...direct.keys()].filter(({ role, manner }) => role !== 'USER' && manner.asking < 0.5);
  return Math.max(0, ...sources.map((entry) => matches.coverage(entry)));
}

/** Whoever speaks with no name is the asker, and a speaker whom the question names counts too. */
function statementsOfAsker({ view, speakers }: Search): Entry[] {
  const statements = view.entries.filter(
    ({ manner, role = 'USER' }) => role === 'USER' && (manner.stance || (manner.personal && manner.asking === 0)),
  );
  const theirs = statements.filter(({ speaker }) => speaker === undefined || speakers.has(speaker));
  return theirs.some(isTurn) ? theirs : statements;
}

async function byMeaning(search: Search, own: Entry[], need: string): Promise<Scores> {
  const priority = (entry: Entry): [Entry, number] => [entry, entry.occurredAt + (entry.manner.stance ? NEVER : 0)];
  const ids = [...bestOf(own.map(priority), MOST_SEARCHED).keys()].map(({ id }) => id);
  return inView(search, await search.meaning.nearest(need, ids));
}

function byWords({ view, question, matches: ofQuery }: Search, own: Entry[], need: string): Scores {
  const terms = queryTerms(need).map((term) => ({ term, weight: 1 }));
  const matches = question.task ? new Matches(view, terms.slice(0, MOST_TERMS)) : ofQuery;
  const matching = own.filter((entry) => matches.score(entry) > 0);
  return reciprocalRanks(
    matching.map((entry) => [entry, matches.score(entry)]),
    question.depth,
  );
}
