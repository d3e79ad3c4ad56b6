import { sortBy } from 'es-toolkit';
import { whoSaid } from '../../domain/passages/assemble.ts';
import { timesTold } from '../../language/dates/told.ts';
import { topicOf } from '../../language/names.ts';
import { traitsOf } from '../../language/passage.ts';
import { dayOf, type Material, type Sentence, sentencesIn } from './material.ts';
import { standingAlone } from './quotes.ts';
import { tidyName } from './report.ts';

const PER_THOUSAND_CHARACTERS = 6;
const LONGEST = 400;
const OF_THE_TOPIC = /^(?:he|she|it|they|his|her|its|their) /i;

export function mostStatementsIn({ text }: Material): number {
  return Math.ceil((PER_THOUSAND_CHARACTERS * text.length) / 1000);
}

/** A passage's sentences that say more once it is told who speaks, what "it" is, or when "last week" was. */
export function restateByRule(passage: Material): string[] {
  const restated = sentencesIn(passage).flatMap((sentence) => {
    const text = standingAlone(sentence) > 0 && sentence.text.length <= LONGEST && restatement(sentence);
    return text ? { text, worth: standingAlone(sentence) } : [];
  });
  const best = sortBy(restated, [({ worth }) => -worth]).slice(0, mostStatementsIn(passage));
  return restated.filter((one) => best.includes(one)).map(({ text }) => text);
}

function restatement(sentence: Sentence): string | undefined {
  const { text, passage } = sentence;
  const { personal, asking } = traitsOf(text);
  if (asking > 0) return undefined;
  const when = datesIn(sentence);
  const speaks = personal && standingAlone(sentence) >= 1;
  const subject = speaks ? whoSaid(passage) : !passage.role && OF_THE_TOPIC.test(text) && topicOf(passage.title);
  if (!subject && !(when && (speaks || !passage.role))) return undefined;
  return `${subject ? `${tidyName(subject)}: ` : ''}${text}${when && ` [${when}]`}`;
}

/** Only those that depend on when it was said. */
function datesIn({ text, passage }: Sentence): string {
  if (/\b\d{4}\b/.test(text)) return '';
  const day = (occurredAt: number): string => dayOf({ ...passage, occurredAt, precision: 'DAY' });
  return timesTold(text, passage.occurredAt, passage.utcOffsetMinutes)
    .filter(({ from, until }) => Math.max(-from, until) < 1e14)
    .map(({ from, until }) => (day(from) === day(until - 1) ? day(from) : `${day(from)} to ${day(until - 1)}`))
    .join(' or ');
}
