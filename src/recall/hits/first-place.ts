import { maxBy, sortBy } from 'es-toolkit';
import { DAY_MS } from '../../domain/moment.ts';
import type { Question } from '../question/question.ts';
import { readLogOdds } from '../ranker/confidence.ts';
import type { Current } from './current.ts';
import type { Unranked } from './passages.ts';
import { HITS_READ, plainlyAnswers, type Read, type ReadHit } from './reading.ts';

/** Within this of the first hit's score, another is often the better answer. */
const CLOSE = 1;
/** What the reader's log odds count for, beside a score. */
const READER_WEIGHT = 0.4;
/** How far behind a later answer may score, and still lead. */
const LATER_WITHIN = 2.5;
const MAY_LOOK_BACK = 0.3;

/** An old statement never moves up, and one that leads was asked for. What feedback has put first stays there. */
function contenders({ hits, chains }: Current): Unranked[] {
  const isOld = ({ memory }: Unranked): boolean =>
    chains.all.some(({ earlier, status }) => earlier.memoryId === memory.id && status !== 'REJECTED');
  const [first] = hits;
  const isTaught = first?.signals.some(({ signal, contribution }) => signal === 'USE' && contribution > 0);
  return !first || isOld(first) || isTaught ? [] : hits.slice(0, HITS_READ).filter((hit) => !isOld(hit));
}

/** The first hit and those close behind it, if there are any. */
export function closeRivals(current: Current): Unranked[] {
  const close = contenders(current).filter(({ score }, _, [first]) => score > (first?.score ?? 0) - CLOSE);
  return close.length > 1 ? close : [];
}

export function bestAnswer(current: Current, readings: ReadHit[]): Unranked | undefined {
  const free = contenders(current);
  return maxBy(
    readings.filter(({ hit }) => free.includes(hit)),
    ({ hit, probability }) => hit.score + READER_WEIGHT * readLogOdds(probability),
  )?.hit;
}

/** Of two answers with no replacement between them, the later is still likelier to hold. Not so in chat, where little changes. */
export async function laterAnswer(
  { intent, times, now }: Question,
  current: Current,
  { memory, score }: Unranked,
  read: Read,
): Promise<Unranked | undefined> {
  if (times.length > 0 || intent.former >= MAY_LOOK_BACK) return undefined;
  const later = contenders(current).filter(
    (hit) =>
      !hit.memory.speaker &&
      hit.memory.role === memory.role &&
      hit.memory.occurredAt >= memory.occurredAt + DAY_MS &&
      hit.memory.occurredAt <= now &&
      hit.score > score - LATER_WITHIN,
  );
  for (const hit of sortBy(later, [(one) => -one.memory.occurredAt])) {
    const reading = await read(hit);
    if (reading && plainlyAnswers(reading)) return hit;
  }
  return undefined;
}
