import { groupBy, sortBy } from 'es-toolkit';
import type { Bound } from '../facts/fact.ts';
import type { CitedFact } from './derived.ts';
import { importanceOfFact } from './importance.ts';
import { dayOf } from './material.ts';
import { listed, tidyName } from './report.ts';

/** A fact that is believed now, whenever it was true. */
export interface KnownFact extends CitedFact {
  subject: string;
  predicate: string;
  object: string;
  detail?: string;
  from?: Bound;
  to?: Bound;
  disputed: boolean;
}

/** The words while it holds, the words after, and how it is asked about. */
const WORDINGS = new Map<string, [present: string, past: string, question: string]>([
  ['works_at', ['works at', 'worked at', 'Where does _ work?']],
  ['lives_in', ['lives in', 'lived in', 'Where does _ live?']],
  ['born_in', ['was born in', 'was born in', 'Where was _ born?']],
  ['studied_at', ['studied at', 'studied at', 'Where did _ study?']],
  ['married_to', ['is married to', 'was married to', 'Who is _ married to?']],
  ['member_of', ['is a member of', 'was a member of', 'What is _ a member of?']],
  ['works_on', ['works on', 'worked on', 'What does _ work on?']],
  ['reports_to', ['reports to', 'reported to', 'Who does _ report to?']],
  ['founded', ['founded', 'founded', 'What did _ found?']],
  ['located_in', ['is in', 'was in', 'Where is _?']],
  ['owns', ['has', 'had', 'What does _ own?']],
  ['likes', ['likes', 'liked', 'What does _ like?']],
  ['dislikes', ['dislikes', 'disliked', 'What does _ dislike?']],
  ['allergic_to', ['is allergic to', 'was allergic to', 'What is _ allergic to?']],
]);

const hasEnded = ({ to }: KnownFact, now: number): boolean => to !== undefined && to.occurredAt <= now;

export function questionFor({ subject, predicate }: KnownFact): string | undefined {
  return WORDINGS.get(predicate)?.[2].replace('_', () => tidyName(subject));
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
    const verb = WORDINGS.get(first.predicate)?.[Number(hasEnded(first, now))] ?? first.predicate.replaceAll('_', ' ');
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
