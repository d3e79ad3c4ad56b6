import { contentOf } from './content.ts';
import { undated } from './dates.ts';
import type { Shown } from './shown.ts';

const PREAMBLE = /^(?:\W|(?:on|in|since|as of|now|actually|update|correction)\b)*/i;
const SUBJECT = /^(?:I\b|(?:[Tt]he|[Mm]y|[Oo]ur) \S+|[\p{L}\p{N}]+(?: \p{Lu}\p{L}+)*(?:['’]s \S+)?)/u;

/** What a statement opens with, such as "Priya", "Priya's sister" or "the rent". "I" is the speaker. */
export function subjectOf(shown: Shown): string[] {
  const [words = ''] = SUBJECT.exec(undated(shown).text.replace(PREAMBLE, '')) ?? [];
  return contentOf(words.replace(/^(?:I|my|we)\b/i, () => shown.speaker ?? 'self'));
}

/** Two statements that open with "she" may be about anyone. */
export function haveOneSubject(one: Shown, other: Shown): boolean {
  const subject = subjectOf(one).join(' ');
  return subject !== '' && subject === subjectOf(other).join(' ');
}
