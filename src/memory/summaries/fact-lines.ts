import { groupBy, sortBy } from 'es-toolkit';
import type { KnownFact } from '../../domain/dream/derived.ts';
import { builtIn } from '../../language/predicates/built-in.ts';
import { importanceOfFact } from './importance.ts';
import { dayOf } from './material.ts';
import { listed, tidyName } from './report.ts';

const hasEnded = ({ to }: KnownFact, now: number): boolean => to !== undefined && to.occurredAt <= now;

export function questionFor({ subject, predicate }: KnownFact): string | undefined {
  return builtIn(predicate)?.wording.question.replace('_', () => tidyName(subject));
}

/** Those that hold come first, and among them the most important. */
export function byWeight(facts: KnownFact[], now: number): KnownFact[] {
  return sortBy(facts, [
    (fact) => Number(hasEnded(fact, now)),
    ({ predicate }) => -importanceOfFact(predicate),
    ({ from }) => -(from?.occurredAt ?? 0),
    'subject',
    'object',
  ]);
}

/** A sentence for each subject and predicate: "Priya works at Acme (CTO, since 2021)." What has ended gets its own. */
export function factLines(facts: KnownFact[], now: number): string[] {
  const groups = groupBy(byWeight(facts, now), (fact) => `${fact.subjectId} ${hasEnded(fact, now)} ${fact.predicate}`);
  return Object.values(groups).map((group) => {
    const first = group[0] as KnownFact;
    const verb =
      builtIn(first.predicate)?.wording[hasEnded(first, now) ? 'past' : 'present'] ??
      first.predicate.replaceAll('_', ' ');
    const objects = new Intl.ListFormat('en-GB').format(group.map(objectOf));
    return `${listed([first.subject])} ${tidyName(verb)} ${objects}.`;
  });
}

function objectOf({ object, detail, from, to, disputed }: KnownFact): string {
  // When a thing was first mentioned says little of when it began.
  const start = from && from.basis !== 'OBSERVED' && dayOf(from);
  const end = to && `${dayOf(to)}${to.basis === 'OBSERVED' ? ' or earlier' : ''}`;
  const dates = start && end ? `${start} to ${end}` : (start && `since ${start}`) || (end && `until ${end}`);
  const notes = [detail && tidyName(detail), dates, disputed && 'disputed'].filter(Boolean);
  return tidyName(object) + (notes.length > 0 ? ` (${notes.join(', ')})` : '');
}
