import { partition, sortBy, sumBy, uniq } from 'es-toolkit';
import type { Predicate } from '../../../domain/facts/predicate.ts';
import type { Mention } from '../../../domain/facts/reading.ts';
import { estimateTokens } from '../../../domain/text/tokens.ts';
import type { Lists } from '../../../language/claims/review.ts';
import { builtIn } from '../../../language/predicates/built-in.ts';
import { indexTerms, queryTerms } from '../../../language/terms.ts';
import { knownLine, predicateLine } from './extraction-prompt.ts';

/** Longer lists cost time and distract a small model, however large its context. */
const MOST_OWN_PREDICATES = 12;
const MOST_KNOWN = 20;
const KNOWN_SHARE = 1 / 4;

/** As many of the items as fit, earlier ones first. */
export function fitting<Item>(items: Item[], lineOf: (item: Item) => string, tokens: number): Item[] {
  let left = tokens;
  return items.filter((item) => {
    const cost = estimateTokens(lineOf(item)) + 1;
    if (cost > left) return false;
    left -= cost;
    return true;
  });
}

/** Best first. A word counts for less the more predicates share it, as "person" does. */
function byRelevance(predicates: Predicate[], terms: Set<string>): Predicate[] {
  const matches = predicates.map((predicate) => {
    const words = `${predicate.name} ${predicate.definition} ${builtIn(predicate.name)?.cues ?? ''}`;
    return { predicate, shared: queryTerms(words).filter((term) => terms.has(term)) };
  });
  const spread = new Map<string, number>();
  for (const term of matches.flatMap(({ shared }) => shared)) spread.set(term, (spread.get(term) ?? 0) + 1);
  return sortBy(
    matches.filter(({ shared }) => shared.length > 0),
    [({ shared }) => -sumBy(shared, (term) => 1 / (spread.get(term) ?? 1))],
  ).map(({ predicate }) => predicate);
}

function offeredPredicates(predicates: Predicate[], terms: Set<string>, tokens: number): Predicate[] {
  const [general, own] = partition(predicates, ({ name }) => builtIn(name) !== undefined);
  const relevant = byRelevance(predicates, terms);
  const ownRelevant = relevant.filter(({ name }) => !builtIn(name)).slice(0, MOST_OWN_PREDICATES);
  // Words miss paraphrases and other languages, so spare room goes to the built-in ones and to a short list of own.
  const wanted = uniq([
    ...relevant.filter((predicate) => builtIn(predicate.name) || ownRelevant.includes(predicate)),
    ...general,
    ...(own.length <= MOST_OWN_PREDICATES ? own : []),
  ]);
  const chosen = new Set(fitting(wanted, predicateLine, tokens));
  // In a fixed order, so that one prompt starts like the last.
  return [...general, ...own].filter((predicate) => chosen.has(predicate));
}

/** The predicates and known entities that are most use for this text, within so many tokens. */
export function offer(text: string, { predicates, known }: Lists, tokens: number): Lists {
  const terms = new Set(indexTerms(text));
  const isWritten = ({ name }: Mention): boolean => queryTerms(name).some((term) => terms.has(term));
  const likeliest = partition(known.toReversed(), isWritten).flat().slice(0, MOST_KNOWN);
  const offeredKnown = fitting(likeliest, knownLine, tokens * KNOWN_SHARE);
  const left = tokens - sumBy(offeredKnown, (mention) => estimateTokens(knownLine(mention)) + 1);
  return { predicates: offeredPredicates(predicates, terms, left), known: offeredKnown };
}
