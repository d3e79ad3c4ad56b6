import { ORDINARY } from '../../../domain/filter.ts';
import { raise, reciprocalRanks, type Scores } from '../../../domain/fusion.ts';
import { passagesRestatedBy, searchDerived } from '../../../graph/derived-search.ts';
import { derivedShelfOf } from '../../../vectors/store.ts';
import { MOST_TERMS, type Search } from './search.ts';

const READ = 50;

/** The passages whose propositions or context lines match the question, in words or in meaning. */
export async function restatedMatches({ engine, question, view, meaning, signals }: Search): Promise<Scores> {
  const { space, query, filter } = question;
  const wanted = { kinds: ['PROPOSITION' as const], terms: question.terms.slice(0, MOST_TERMS), limit: READ };
  const lists = await Promise.all([
    signals.includes('KEYWORD') ? searchDerived(engine.graph, space, filter, wanted) : [],
    signals.includes('VECTOR')
      ? meaning.nearest(query, { ...ORDINARY, kinds: wanted.kinds }, READ, derivedShelfOf(space))
      : [],
  ]);
  const passageIds = await passagesRestatedBy(
    engine.graph,
    space,
    filter,
    lists.flat().map(({ id }) => id),
  );
  const matches: Scores = new Map();
  for (const list of lists) {
    const best: Scores = new Map();
    for (const { id, score } of list) {
      const entry = view.find(passageIds.get(id) ?? '');
      if (entry) raise(best, entry, score);
    }
    for (const [entry, rank] of reciprocalRanks(best, best.size))
      matches.set(entry, (matches.get(entry) ?? 0) + rank / lists.length);
  }
  return matches;
}
