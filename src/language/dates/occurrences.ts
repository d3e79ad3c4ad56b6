import type { Days } from './calendar.ts';
import type { Mention } from './read.ts';

/** Those that have begun, newest first. */
export function begun({ periods }: Mention, today: number): Days[] {
  return periods.filter(({ from }) => from <= today).reverse();
}

/** The occurrence of a recurring period that its tense points to, or else the nearest. */
export function likeliest(mention: Mention, today: number): Days[] {
  const [last] = begun(mention, today);
  const coming = mention.periods.find(({ until }) => until > today);
  if (!last || !coming) return [last ?? coming ?? []].flat();
  const [behind, ahead] = [today - last.until + 1, coming.from - today];
  // "This summer" isn't last year's, whatever the tense: "I booked a trip for this summer".
  const isTooFar = mention.recurs === 'current' && behind > 183;
  if (mention.tense === 'future' || isTooFar) return [coming];
  return [mention.tense === 'past' || behind <= ahead ? last : coming];
}
