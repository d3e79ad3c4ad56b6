import { maxBy, sumBy } from 'es-toolkit';
import { readEpisode } from '../../domain/kept/episode.ts';
import { type Kept, textOf } from '../../domain/kept/kept.ts';
import { queryTerms } from '../../language/terms.ts';

export interface Suggestion {
  title: string;
  steps: string[];
  episodes: Kept[];
}

type Terms = Set<string>;

interface Told {
  episode: Kept;
  terms: Terms;
  events: { text: string; terms: Terms }[];
}

const FEWEST_EPISODES = 3;
const EVENTS_READ = 100;
/** Dice's coefficient, of two episodes or of two events. */
const ALIKE = 0.5;
/** The share of the steps' words at which a procedure describes them already. */
const DESCRIBED = 0.7;

/** One run differs from the next in its numbers. */
const termsOf = (text: string): Terms => new Set(queryTerms(text).filter((term) => !/\d/.test(term)));
const shared = (a: Terms, b: Terms): number => sumBy([...a], (term) => Number(b.has(term)));
const likeness = (a: { terms: Terms }, b: { terms: Terms }): number =>
  (2 * shared(a.terms, b.terms)) / (a.terms.size + b.terms.size || 1);

function toldIn(episode: Kept): Told {
  const texts = readEpisode(episode).events.flatMap(({ text, decision }) => (decision ? [] : text));
  const events = texts.slice(0, EVENTS_READ).map((text) => ({ text, terms: termsOf(text) }));
  return {
    episode,
    events,
    terms: new Set([...termsOf(episode.title ?? ''), ...events.flatMap(({ terms }) => [...terms])]),
  };
}

/** The largest group first. The episodes went well, and come newest first. */
export function suggestionsFrom(episodes: Kept[], procedures: Kept[]): Suggestion[] {
  const groups: [Told, ...Told[]][] = [];
  for (const told of episodes.map(toldIn)) {
    const group = groups.find(([first]) => likeness(first, told) >= ALIKE);
    if (group) group.push(told);
    else groups.push([told]);
  }
  const known = procedures.map((procedure) => termsOf(textOf(procedure)));
  const isNew = ({ steps }: Suggestion): boolean => {
    const terms = termsOf(steps.join('\n'));
    return terms.size > 0 && !known.some((described) => shared(terms, described) >= DESCRIBED * terms.size);
  };
  return groups
    .filter(({ length }) => length >= FEWEST_EPISODES)
    .sort((a, b) => b.length - a.length)
    .map(suggestionOf)
    .filter(isNew);
}

function suggestionOf(group: [Told, ...Told[]]): Suggestion {
  const typical = maxBy(group, (one) => sumBy(group, (other) => likeness(one, other)));
  const usual = typical.events.filter(
    (event) =>
      group.filter(({ events }) => events.some((other) => likeness(event, other) >= ALIKE)).length > group.length / 2,
  );
  return {
    title: typical.episode.title ?? '',
    steps: usual.map(({ text }) => text),
    episodes: group.map(({ episode }) => episode),
  };
}
