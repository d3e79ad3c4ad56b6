import { NEVER } from '../../moment.ts';
import type { Bound } from '../fact.ts';
import { closes, type Interval } from './intervals.ts';
import { boundOf, type End, type Marks, type Opening, overlap } from './marks.ts';
import { firstIndex } from './search.ts';

/** An unbroken time for which a triple held, with all the marks that bear on it. */
export interface Spell {
  from?: Bound;
  to?: Bound;
  closedBy?: End;
  disputed: boolean;
  openings: Opening[];
  ends: End[];
}

export const startOf = ({ from }: Pick<Spell, 'from'>): number => from?.occurredAt ?? -NEVER;
export const endOf = ({ to }: Pick<Spell, 'to'>): number => to?.occurredAt ?? NEVER;

/** Joins intervals that overlap or touch. They come in order of their starts. */
export function spellsOf(intervals: Interval[], { ends, overruled }: Marks): Spell[] {
  const spells: Spell[] = [];
  for (const { opening, to, end, disputed } of intervals) {
    const from = opening && boundOf(opening);
    let spell = spells.at(-1);
    if (!spell || endOf(spell) < startOf({ from })) {
      spell = { from, to, closedBy: end, disputed: false, openings: [], ends: [] };
      spells.push(spell);
    }
    const later = endOf({ to }) - endOf(spell);
    if (later > 0 || (later === 0 && !spell.closedBy)) Object.assign(spell, { to, closedBy: end });
    if (opening) spell.openings.push(opening);
    spell.disputed ||= disputed || Boolean(opening?.disputed);
  }
  for (const end of ends) attach(end, spells, (spell) => end.stated && end.at > endOf(spell));
  for (const end of overruled) attach(end, spells, () => true);
  return spells;
}

function attach(end: End, spells: Spell[], misplaced: (spell: Spell) => boolean): void {
  const start = end.opening?.at;
  const next = firstIndex(spells, (spell) =>
    start === undefined ? !closes(end, startOf(spell)) : startOf(spell) > start,
  );
  const spell = spells[Math.max(next - 1, 0)];
  if (!spell) return;
  spell.ends.push(end);
  const agrees = spell.closedBy ? overlap(spell.closedBy.period, end.period) : end.period.occurredAt <= endOf(spell);
  if (!end.plan && !agrees && misplaced(spell)) spell.disputed = true;
}
