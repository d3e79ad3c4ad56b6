import { groupBy, minBy, uniq } from 'es-toolkit';
import { NEVER } from '../../moment.ts';
import type { Belief, Bound, Triple } from '../fact.ts';
import { boundOf, differInDetail, type End, type Opening } from './marks.ts';
import { between, first } from './search.ts';
import { endOf, type Spell, startOf } from './spells.ts';

type Part = Omit<Belief, keyof Triple>;

const inferred = (bound: Bound): Bound => ({ ...bound, basis: 'INFERRED' });

/** A spell is one fact, unless its stated details differ, as after a promotion. */
export function splitByDetail(spell: Spell): Part[] {
  const { from, to, disputed, openings, ends } = spell;
  const detailed = openings.filter(({ assertion }) => assertion.detail !== undefined);
  const [earliest] = detailed;
  if (!earliest || !detailed.some((opening) => differInDetail(opening, earliest))) {
    const marks = [...openings, ...ends];
    const detail = marks.find(({ assertion }) => assertion.detail !== undefined)?.assertion.detail;
    return [{ from, to, detail, disputed, assertionIds: uniq(marks.map(({ assertion }) => assertion.id)) }];
  }

  const byDetail = groupBy(detailed, ({ assertion }) => `=${assertion.detail?.toLowerCase()}`);
  const parts = Object.values(byDetail)
    .flatMap((same) => joined(same.map((opening) => partOf(opening, detailed, spell))))
    .sort((a, b) => startOf(a) - startOf(b));
  for (const part of parts) if (startOf(part) === earliest.at && earliest.at > startOf(spell)) part.from = from;
  const whole = withGapsFilled(parts, spell);
  const placed = new Set(detailed.map(({ assertion }) => assertion.id));
  for (const mark of [...openings, ...ends]) {
    if (placed.has(mark.assertion.id)) continue;
    placed.add(mark.assertion.id);
    partFor(mark, whole).assertionIds.push(mark.assertion.id);
  }
  // A gap is known only through the span that covers it.
  const undetailed = openings.filter((opening) => !detailed.includes(opening)).map(({ assertion }) => assertion.id);
  const evidence = undetailed.length > 0 ? undetailed : [...placed];
  return whole.map((part) => (part.assertionIds.length > 0 ? part : { ...part, assertionIds: evidence }));
}

function partOf(opening: Opening, detailed: Opening[], spell: Spell): Part {
  const { assertion, asserted, end } = opening;
  const later = (): Iterable<Opening> => between(detailed, opening.latest + 1, NEVER);
  const next = first(later(), (other) => differInDetail(opening, other) && !other.also);
  const closer = asserted ? first(later(), (other) => differInDetail(opening, other) && other.asserted) : next;
  const own = end ? boundOf(end) : closer && boundOf(closer, 'INFERRED');
  return {
    from: boundOf(opening),
    to: endOf({ to: own }) < endOf(spell) ? own : spell.to,
    detail: assertion.detail,
    disputed: spell.disputed || (!end && next !== undefined && closer !== next),
    assertionIds: [assertion.id],
  };
}

function joined(parts: Part[]): Part[] {
  const result: Part[] = [];
  for (const part of parts) {
    const last = result.at(-1);
    if (!last || endOf(last) < startOf(part)) {
      result.push(part);
      continue;
    }
    if (endOf(part) > endOf(last)) last.to = part.to;
    last.disputed ||= part.disputed;
    last.assertionIds.push(...part.assertionIds);
  }
  return result;
}

function withGapsFilled(parts: Part[], { to, disputed }: Spell): Part[] {
  const whole: Part[] = [];
  let reach: Bound | undefined;
  const fill = (until: Bound | undefined): void => {
    if (reach && reach.occurredAt < endOf({ to: until }))
      whole.push({ from: inferred(reach), to: until, disputed, assertionIds: [] });
  };
  for (const [index, part] of parts.entries()) {
    if (part.from) fill(inferred(part.from));
    whole.push(part);
    if (index === 0 || endOf(part) > endOf({ to: reach })) reach = part.to;
  }
  fill(to);
  return whole;
}

/** An opening supports what held from then, and an end what it came nearest to closing. */
function partFor(mark: Opening | End, parts: Part[]): Part {
  const found =
    'plan' in mark
      ? minBy(parts, (part) => Math.abs(endOf(part) - mark.at))
      : parts.findLast((part) => startOf(part) <= mark.at);
  return found ?? (parts[0] as Part);
}
