import type { Claim } from '../../../domain/facts/reading.ts';
import type { Period } from '../../../domain/moment.ts';
import type { Written } from '../../dates/calendar-date.ts';
import type { Phase } from '../../predicates/frames.ts';
import type { When } from '../syntax/phrase.ts';
import { shapeOf } from '../words/date-words.ts';
import { periodOfDate } from './periods.ts';

export type Timing = Pick<Claim, 'from' | 'to' | 'ended'>;

/** What the words around a fact say about its time. */
export interface Tense {
  phase: Phase;
  /** `perfect` reaches up to now: "has lived", "has joined". */
  time: 'past' | 'perfect' | 'present';
  dates: When[];
  /** It ends the fact if something else states it, and doesn't say that it ever held. */
  denial?: 'DENIED' | 'NEVER';
}

type Part = 'start' | 'end' | 'point' | 'length' | 'bound';

const PARTS: ReadonlyMap<string, Part> = new Map(
  Object.entries({
    since: 'start',
    from: 'start',
    between: 'start',
    as: 'start',
    until: 'end',
    till: 'end',
    to: 'end',
    through: 'end',
    before: 'bound',
    after: 'bound',
    by: 'bound',
    for: 'bound',
  } as const),
);

export function isLength({ parts, marker }: When): boolean {
  const shape = shapeOf(parts);
  return /[NDHavo]U$/.test(shape) || (marker === 'for' && shape.endsWith('U'));
}

function partOf(date: When): Part {
  if (isLength(date)) return date.marker === 'for' || date.marker === '' || date.marker === 'over' ? 'length' : 'bound';
  return PARTS.get(date.marker) ?? 'point';
}

/** When a fact holds. Nothing, if it is yet to begin. */
export function timingOf({ phase, time, dates }: Tense, clock: Written): Timing | undefined {
  const find = (part: Part): Period | undefined => {
    const date = dates.find((candidate) => partOf(candidate) === part);
    return date && periodOfDate(date.parts, clock, time !== 'present' || date.marker === 'since');
  };
  const [start, end, point] = [find('start'), find('end'), find('point')];
  const isAhead = (period: Period | undefined): boolean =>
    period !== undefined && period.occurredAt > clock.saidAt.occurredAt;
  if (isAhead(start) || isAhead(point)) return undefined;
  if (time === 'present' && dates.some((date) => date.marker === 'in' && isLength(date))) return undefined;
  if (phase === 'end') return ordered({ from: end && start, to: end ?? point ?? start }, true);
  if (phase === 'begin') return ordered({ from: start ?? point, to: end }, false);
  if (time === 'past') {
    const goesOn = dates.some(({ marker }) => marker === 'since');
    return ordered({ from: start ?? point, to: end ?? (start ? undefined : point) }, !goesOn);
  }
  return ordered({ from: start ?? (time === 'perfect' ? find('length') : undefined), to: end }, false);
}

function ordered({ from, to }: Timing, isOver: boolean): Timing {
  const isPossible = !from || !to || to.lastInstant >= from.occurredAt;
  if (!isPossible) return isOver ? { ended: true } : {};
  return { ...(from && { from }), ...(to && { to }), ...(isOver && !to && { ended: true }) };
}
