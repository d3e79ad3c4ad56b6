import { countBy, maxBy } from 'es-toolkit';
import { indexTerms } from '../../language/terms.ts';
import type { Entry } from './entry.ts';
import type { View } from './view.ts';

/** By speaker, the terms by which a question names them. */
export type Named = Map<string, string[]>;

/** A term is a nickname if at least so many turns, and such a share of those that hold it, address someone by it. */
const ADDRESSES = { least: 2, share: 1 / 3, mostRead: 300 };

/** The speakers whose name, its first word, or what others call them is among the terms. */
export function speakersNamed(view: View, terms: string[]): Named {
  const asked = new Set(terms);
  const speakers = [...view.speakers.keys()].map((name): [string, string[]] => [name, view.termsOfSpeaker(name)]);
  const named: Named = new Map(speakers.filter(([, own]) => own.length > 0 && own.every((term) => asked.has(term))));
  const taken = new Set([...named.values()].flat());
  for (const [name, [first = '']] of speakers) if (asked.has(first) && !taken.has(first)) named.set(name, [first]);
  const given = new Set(speakers.flatMap(([, own]) => own));
  for (const term of speakers.length > 1 ? terms : []) {
    const name = given.has(term) ? undefined : addressedAs(view, term);
    if (name) named.set(name, [...(named.get(name) ?? []), term]);
  }
  return named;
}

/** "Thanks, Mel!" is said to whoever spoke last, or else speaks next. */
function addressedAs(view: View, term: string): string | undefined {
  const holders = view.rowsHolding([term], ADDRESSES.mostRead).map((row) => view.at(row) as Entry);
  const listeners = holders.flatMap((entry) => {
    const nearby = entry.traits.addressed.includes(term) ? [-1, 1, -2, 2].map((by) => view.beside(entry, by)) : [];
    return nearby.find((other) => other?.speaker && other.speaker !== entry.speaker)?.speaker ?? [];
  });
  const [name, count = 0] = maxBy(Object.entries(countBy(listeners, String)), ([, times]) => times) ?? [];
  return count >= Math.max(ADDRESSES.least, ADDRESSES.share * holders.length) ? name : undefined;
}

/** The question in the first person, as its answer is. A name would make it most like the turns that say little else. */
export function asSpoken(query: string, named: Named): string {
  const names = new Set([...named.values()].flat());
  if (names.size === 0) return query;
  return query
    .replace(/([\p{L}\p{M}\p{N}]+)(['’]s\b)?/gu, (whole, word: string, owns?: string) => {
      const terms = indexTerms(word);
      return terms.length > 0 && terms.every((term) => names.has(term)) ? (owns ? 'my' : 'I') : whole;
    })
    .replace(/\b(?:I )+(?=(?:I|my)\b)/g, '');
}
