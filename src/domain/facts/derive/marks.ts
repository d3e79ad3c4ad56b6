import { NEVER, type Period } from '../../moment.ts';
import type { Assertion, Bound } from '../fact.ts';
import { between, first, firstIndex } from './search.ts';

interface Mark {
  /** Where it stands on the timeline: the start of its period, until a rule moves it. */
  at: number;
  period: Period;
  /** Its date was given, and isn't merely when it was said. */
  stated: boolean;
  asserted: boolean;
  assertion: Assertion;
}

export interface Opening extends Mark {
  /** The last instant at which it can have begun. */
  latest: number;
  /** The end that was stated with it. */
  end?: End;
  also: boolean;
  disputed: boolean;
}

export interface End extends Mark {
  opening?: Opening;
  /** It lay in the future when it was said. */
  plan: boolean;
  /** It also closes what opens at its very instant. */
  inclusive: boolean;
}

/** One triple's openings and ends, each in time order. */
export interface Marks {
  openings: Opening[];
  ends: End[];
  /** Ends that close nothing: plans that were changed, and extracted ends that an asserted one outlasts. */
  overruled: End[];
}

export function boundOf({ at, period, stated }: Mark, basis: Bound['basis'] = stated ? 'STATED' : 'OBSERVED'): Bound {
  return { occurredAt: Math.ceil(at), precision: period.precision, utcOffsetMinutes: period.utcOffsetMinutes, basis };
}

export function overlap(a: Period, b: Period): boolean {
  return a.occurredAt <= b.lastInstant && b.occurredAt <= a.lastInstant;
}

/** Ties are settled by content alone, so that the order of arrival can't show. */
export function inTimeOrder(a: Mark, b: Mark): number {
  return (
    a.at - b.at ||
    Number(b.stated) - Number(a.stated) ||
    Number(b.asserted) - Number(a.asserted) ||
    a.period.lastInstant - b.period.lastInstant ||
    a.period.utcOffsetMinutes - b.period.utcOffsetMinutes ||
    tieBreak(a.assertion).localeCompare(tieBreak(b.assertion), 'en')
  );
}

const tieBreak = ({ observed, from, to, ended, also, detail }: Assertion): string =>
  JSON.stringify([detail, observed, from, to, ended, also]);

/** When an extracted date's own period holds the moment it was said, the thing had happened by then. */
export function saidWithin({ asserted, assertion: { observed }, period }: Mark): number | undefined {
  const inside = period.occurredAt < observed.occurredAt && observed.occurredAt <= period.lastInstant;
  return inside && !asserted ? observed.occurredAt : undefined;
}

export function differInDetail({ assertion: a }: Mark, { assertion: b }: Mark): boolean {
  return a.detail !== undefined && b.detail !== undefined && a.detail.toLowerCase() !== b.detail.toLowerCase();
}

export function marksOf(assertions: Assertion[]): Marks {
  const read = assertions.map(readAssertion);
  const openings = read.flatMap(({ opening }) => opening ?? []).sort(inTimeOrder);
  const allEnds = read.flatMap(({ end }) => end ?? []).sort(inTimeOrder);
  refine(allEnds, (coarse, fine) => fine.period.lastInstant >= (coarse.opening?.at ?? -NEVER));
  refine(
    openings,
    (coarse, fine) =>
      !differInDetail(coarse, fine) && !first(between(allEnds, coarse.at + 1, fine.at)) && !endsBefore(coarse, fine),
  );
  const overruled = new Set([...changedPlans(openings, allEnds), ...outlasted(openings, allEnds)]);
  for (const { opening } of overruled) if (opening) opening.end = undefined;
  const ends = allEnds.filter((end) => !overruled.has(end));
  for (const opening of openings) opening.latest = latestStart(opening, openings, ends);
  spreadAlso(openings, ends);
  return { openings, ends, overruled: [...overruled] };
}

const endsBefore = ({ end }: Opening, { at }: Opening): boolean => end !== undefined && end.period.lastInstant < at;

function readAssertion(assertion: Assertion): { opening?: Opening; end?: End } {
  const { from, to, ended, observed, also, origin } = assertion;
  const asserted = origin === 'ASSERTED';
  const mark = (date: Period | undefined): Mark => {
    const period = date ?? observed;
    return { at: period.occurredAt, period, stated: date !== undefined, asserted, assertion };
  };
  const plan = !asserted && to !== undefined && to.occurredAt > observed.lastInstant;
  const over = to !== undefined || (ended && (from?.occurredAt ?? -NEVER) <= observed.lastInstant);
  const end: End | undefined = over ? { ...mark(to), plan, inclusive: false } : undefined;
  if (end && !from && !plan) return { end };
  const opening: Opening = { ...mark(from), latest: NEVER, also, disputed: false };
  if (end && to && !plan) [opening.end, end.opening] = [end, opening];
  return { opening, end };
}

/** A date yields to the first finer one inside it. */
function refine<Kind extends Mark>(marks: Kind[], allowed: (coarse: Kind, fine: Kind) => boolean): void {
  const length = ({ period }: Mark): number => period.lastInstant - period.occurredAt;
  const stated = marks.filter((mark) => mark.stated);
  // Finest first, so that a year follows its month to the day. Places change last, as the search relies on them.
  for (const coarse of stated.toSorted((a, b) => length(a) - length(b))) {
    const { occurredAt, lastInstant } = coarse.period;
    const fine = first(
      between(stated, occurredAt, lastInstant),
      (other) =>
        length(other) < length(coarse) &&
        other.period.lastInstant <= lastInstant &&
        (other.asserted || !coarse.asserted) &&
        allowed(coarse, other),
    );
    if (fine) coarse.period = fine.period;
  }
  for (const mark of stated) mark.at = mark.period.occurredAt;
  marks.sort(inTimeOrder);
}

/** A plan yields to an end that is told later, unless that belongs to a new start. */
function changedPlans(openings: Opening[], ends: End[]): End[] {
  const saidAt = ({ assertion }: End): number => assertion.observed.occurredAt;
  return ends.filter(
    (end) =>
      end.plan &&
      ends.some(
        (later) =>
          saidAt(later) > saidAt(end) &&
          later.period.lastInstant >= saidAt(end) &&
          !first(between(openings, end.at, later.at), ({ stated }) => stated),
      ),
  );
}

function outlasted(openings: Opening[], ends: End[]): End[] {
  const firm = ends.filter(({ asserted, opening }) => asserted && !opening);
  return ends.filter((end) => {
    const next = firm[firstIndex(firm, ({ at }) => at > end.period.lastInstant)];
    return !end.asserted && next && !first(between(openings, end.at, next.at), (opening) => opening !== end.opening);
  });
}

/** It had begun by the time it was spoken of, and before it ended. */
function latestStart(opening: Opening, openings: Opening[], ends: End[]): number {
  const { at, period, stated } = opening;
  if (!stated) return at;
  const seen = first(between(openings, at, period.lastInstant), (other) => !other.stated);
  const end = first(between(ends, at + 1, period.lastInstant));
  return Math.min(saidWithin(opening) ?? period.lastInstant, seen?.at ?? NEVER, (end?.at ?? NEVER) - 1);
}

/** A second job stays one until it ends, though later mentions don't say "also" again. */
function spreadAlso(openings: Opening[], ends: End[]): void {
  for (const { at } of openings.filter(({ also }) => also)) {
    const until = first(between(ends, at + 1, NEVER))?.at ?? NEVER;
    for (const opening of between(openings, at, until - 1)) opening.also = true;
  }
}
