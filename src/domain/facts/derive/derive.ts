import { groupBy, maxBy } from 'es-toolkit';
import { type Assertion, type Belief, type Triple, tripleKey } from '../fact.ts';
import type { Predicate } from '../predicate.ts';
import { splitByDetail } from './details.ts';
import { intervalsOf } from './intervals.ts';
import { marksOf } from './marks.ts';
import { admitted } from './modality.ts';
import { disputeUnorderedStarts, moveStartsPastSightings, Rivals, type Slot } from './rivals.ts';
import { orderWithinDocuments } from './same-instant.ts';
import { endOf, type Spell, spellsOf, startOf } from './spells.ts';

export type Rules = Pick<Predicate, 'singleValued' | 'symmetric'> & { opposite?: string };

/** How things stood at one recorded time. */
export interface Standing {
  rootOf(entityId: string): string;
  nameOf(entityId: string): string;
  rulesOf(predicate: string): Rules;
}

/** The facts that follow from some assertions, whatever their order. docs/facts.md has the rules. */
export function derive(assertions: Assertion[], standing: Standing): Belief[] {
  const triples = Object.values(groupBy(assertions, (assertion) => tripleKey(tripleOf(assertion, standing))))
    .map(admitted)
    .filter((same) => same.length > 0)
    .map((same) => {
      const triple = tripleOf(same[0] as Assertion, standing);
      return { triple, slots: slotsOf(triple, standing.rulesOf(triple.predicate)), ...marksOf(same) };
    });
  moveStartsPastSightings(triples);
  orderWithinDocuments(triples);
  const rivals = { all: new Rivals(triples), asserted: new Rivals(triples, ({ asserted }) => asserted) };
  disputeUnorderedStarts(triples, rivals.all);
  // Closing one triple's intervals can dispute another's, so all are closed before any are joined.
  const closed = triples.map((triple) => ({ ...triple, intervals: intervalsOf(triple, rivals) }));
  const histories = closed.map((triple) => ({ ...triple, spells: spellsOf(triple.intervals, triple) }));
  for (const history of histories) endWhereRivalStarts(history, histories);
  return histories.flatMap(({ triple, spells }) =>
    spells.flatMap(splitByDetail).map((part) => ({ ...triple, ...part })),
  );
}

/** Under today's entities, and with a symmetric pair in order of name. */
export function tripleOf({ subjectId, predicate, objectId }: Triple, { rootOf, nameOf, rulesOf }: Standing): Triple {
  const [subject, object] = [rootOf(subjectId), rootOf(objectId)];
  const swapped =
    rulesOf(predicate).symmetric &&
    (nameOf(subject).localeCompare(nameOf(object), 'en') || subject.localeCompare(object, 'en')) > 0;
  return { subjectId: swapped ? object : subject, predicate, objectId: swapped ? subject : object };
}

function slotsOf({ subjectId, predicate, objectId }: Triple, { singleValued, symmetric, opposite }: Rules): Slot[] {
  const holders = symmetric && subjectId !== objectId ? [subjectId, objectId] : [subjectId];
  const slots = singleValued ? holders.map((id) => ({ key: `one ${id} ${predicate}`, shareable: true })) : [];
  if (!opposite) return slots;
  return [...slots, { key: `either ${subjectId} ${objectId} ${[predicate, opposite].sort()}`, shareable: false }];
}

interface History {
  slots: Slot[];
  spells: Spell[];
}

/** "I used to live there", with nothing to close, was over by the time the present home began. */
function endWhereRivalStarts(history: History, all: History[]): void {
  const [spell] = history.spells;
  if (!spell || spell.from || !spell.closedBy || spell.closedBy.stated) return;
  const saidAt = spell.closedBy.at;
  const current = all
    .filter((other) => other !== history && other.slots.some(({ key }) => history.slots.some((own) => own.key === key)))
    .flatMap(({ spells }) => spells)
    .filter((rival) => rival.openings.some(({ also }) => !also) && startOf(rival) < saidAt && saidAt < endOf(rival));
  const from = maxBy(current, startOf)?.from;
  if (from) spell.to = { ...from, basis: 'INFERRED' };
}
