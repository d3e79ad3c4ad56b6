import { NEVER } from '../../moment.ts';
import type { Bound } from '../fact.ts';
import {
  boundOf,
  differInDetail,
  type End,
  inTimeOrder,
  type Marks,
  type Opening,
  overlap,
  saidWithin,
} from './marks.ts';
import type { Contender, Rivals } from './rivals.ts';
import { between, first, firstIndex } from './search.ts';

/** What one opening holds for. With no opening, the start is unknown. */
export interface Interval {
  opening?: Opening;
  to?: Bound;
  /** The end that closed it, unless a rival did. */
  end?: End;
  disputed: boolean;
}

/** The marks that may close an interval. Asserted ones are closed by asserted ones alone. */
interface View extends Pick<Marks, 'openings' | 'ends'> {
  rivalAfter(opening: Opening): Opening | undefined;
}

export interface RivalViews {
  all: Rivals;
  asserted: Rivals;
}

export function intervalsOf(triple: Contender & Marks, rivals: RivalViews): Interval[] {
  const viewOf = (index: Rivals, counts: (mark: Opening | End) => boolean): View => ({
    openings: triple.openings.filter(counts),
    ends: triple.ends.filter(counts),
    rivalAfter: (opening) => index.after(triple, opening),
  });
  placeEnds(viewOf(rivals.all, () => true));
  triple.ends.sort(inTimeOrder);
  const [all, asserted] = [viewOf(rivals.all, () => true), viewOf(rivals.asserted, (mark) => mark.asserted)];

  const intervals = triple.openings.map((opening) => {
    const interval = close(opening, opening.asserted ? asserted : all);
    if (opening.asserted) disputeWhatWouldShorten(interval, opening, triple, rivals.all);
    return interval;
  });
  const [earliest] = triple.ends;
  const unopened = earliest && !closes(earliest, triple.openings[0]?.at ?? NEVER);
  return unopened ? [{ to: boundOf(earliest), end: earliest, disputed: false }, ...intervals] : intervals;
}

export function closes(end: End, start: number): boolean {
  return start < end.at || (start === end.at && end.inclusive);
}

/** An end can't come before an opening in its own period, unless that is a return. */
function placeEnds(view: View): void {
  const places = view.ends.map((end) => placeOf(end, view));
  for (const [index, end] of view.ends.entries()) {
    const place = places[index];
    if (place !== undefined) Object.assign(end, { at: place, inclusive: true });
  }
}

function placeOf(end: End, view: View): number | undefined {
  const { occurredAt, lastInstant } = end.period;
  const within = [...between(view.openings, occurredAt, lastInstant)];
  const comeback = within.find((opening) => opening.stated && isReturn(opening, end, view));
  const last = within.findLast(({ at }) => at < (comeback?.at ?? NEVER));
  if (!last) return undefined;
  if (comeback) return last.at;
  const said = saidWithin(end);
  return said !== undefined && said >= last.at ? said : lastInstant;
}

/** Whether there was something for the end to close before this opening. */
function isReturn(opening: Opening, end: End, { openings, ends, rivalAfter }: View): boolean {
  const { occurredAt } = end.period;
  const earlier = end.opening ?? openings[firstIndex(openings, ({ at }) => at >= occurredAt) - 1];
  if (!earlier || earlier.at >= occurredAt) return false;
  if (end.opening) return true;
  if (earlier.end) return earlier.end.period.lastInstant >= occurredAt;
  const endedBefore = ends.some(({ period }) => period.lastInstant >= earlier.at && period.lastInstant < occurredAt);
  return !endedBefore && !differInDetail(earlier, opening) && (rivalAfter(earlier)?.at ?? NEVER) >= occurredAt;
}

function close(opening: Opening, view: View): Interval {
  const next = first(between(view.ends, opening.at, NEVER), (end) => closes(end, opening.at));
  if (opening.end) return closePair(opening, opening.end, view);
  const rival = view.rivalAfter(opening);
  // A stated end stands though a rival opened first, unless it belongs to a reopening.
  const outlivesRival = (end: End, since: number): boolean =>
    end.stated &&
    !end.plan &&
    !(end.opening && end.opening.at >= since) &&
    !first(between(view.openings, since, end.at), ({ at }) => closes(end, at));
  if (rival && (!next || (rival.at < next.at && !outlivesRival(next, rival.at))))
    return { opening, to: boundOf(rival, 'INFERRED'), disputed: false };
  return { opening, to: next && boundOf(next), end: next, disputed: false };
}

/** Two spans that merely overlap are joined later. Another end for the same start contradicts this one. */
function closePair(opening: Opening, own: End, { ends }: View): Interval {
  const earlier = first(
    between(ends, opening.at, own.at - 1),
    (end) =>
      closes(end, opening.at) &&
      !end.plan &&
      !overlap(end.period, own.period) &&
      (!end.opening ||
        (overlap(end.opening.period, opening.period) &&
          end.assertion.detail?.toLowerCase() === own.assertion.detail?.toLowerCase())),
  );
  const end = earlier ?? own;
  return { opening, to: boundOf(end), end, disputed: earlier !== undefined };
}

/** Extraction never shortens what was asserted. It disputes it. */
function disputeWhatWouldShorten(interval: Interval, opening: Opening, triple: Contender & Marks, all: Rivals): void {
  const until = interval.to?.occurredAt ?? NEVER;
  const contradicts = (end: End): boolean =>
    !end.asserted && !end.plan && closes(end, opening.at) && end.period.lastInstant < until;
  if (first(between(triple.ends, opening.at, until), contradicts)) interval.disputed = true;
  if (interval.end) return;
  for (const rival of all.between(triple, opening, opening.at, until - 1)) {
    if (rival.asserted) continue;
    interval.disputed = true;
    rival.disputed = true;
  }
}
