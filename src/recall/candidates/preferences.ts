import { NEVER } from '../../domain/moment.ts';
import { isLikely } from '../../language/classifier.ts';
import { type Entry, isTurn } from '../../memory/corpus/entry.ts';
import { bestOf, type Scores } from '../../memory/corpus/scores.ts';
import { inView, type Search } from './search.ts';

/** What the asker has said that may bear on a request, ranked apart so that earlier requests can't crowd it out. */
export interface PreferenceLists {
  /** The probability that the asker wants something done. */
  wanted: number;
  /** Similarities to the need, less the space's mean. Best first. */
  similar: Scores;
}

/** Below these probabilities, a question isn't searched for as a request, nor a passage as a lasting statement. */
const LEAST = { request: 0.15, lasting: 0.1 };
/** The most statements that are searched by meaning. Past it, lasting ones come first, and then the latest. */
const MOST_SEARCHED = 20_000;

export async function amongPreferences(search: Search): Promise<PreferenceLists | undefined> {
  const { task, intent } = search.question;
  const wanted = task ? 1 : intent.request;
  const own = wanted >= LEAST.request ? statementsOfAsker(search) : [];
  if (own.length === 0) return undefined;
  const need = task ? `${task}\n${search.spoken}` : search.spoken;
  const priority = (entry: Entry): [Entry, number] => [
    entry,
    entry.occurredAt + (isLikely(entry.traits.lasting) ? NEVER : 0),
  ];
  const ids = [...bestOf(own.map(priority), MOST_SEARCHED).keys()].map(({ id }) => id);
  return { wanted, similar: inView(search, await search.meaning.nearest(need, ids)) };
}

/** Whoever speaks with no name is the asker, and a speaker whom the question names counts too. */
function statementsOfAsker({ view, speakers }: Search): Entry[] {
  const statements = view.entries.filter(
    ({ traits, role = 'USER' }) => role === 'USER' && traits.lasting >= LEAST.lasting,
  );
  const theirs = statements.filter(({ speaker }) => speaker === undefined || speakers.has(speaker));
  return theirs.some(isTurn) ? theirs : statements;
}
