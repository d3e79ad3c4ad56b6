import { maxBy, minBy } from 'es-toolkit';
import type { Assertion } from '../fact.ts';

/** At one instant, only a document's own order tells which came later. */
function isSaidAfter(a: Assertion, b: Assertion): boolean {
  const isBelow = a.documentId === b.documentId && (a.sequence ?? '') > (b.sequence ?? '');
  return a.observed.occurredAt === b.observed.occurredAt ? isBelow : a.observed.occurredAt > b.observed.occurredAt;
}

const startOf = ({ from, observed }: Assertion): number => (from ?? observed).occurredAt;

/** Those of one triple's assertions that count. What has a modality counts only beside something that states the fact. */
export function admitted(same: Assertion[]): Assertion[] {
  if (same.every(({ modality }) => !modality)) return same;
  const nevers = same.filter(({ modality }) => modality === 'NEVER');
  const lastSaid = maxBy(nevers, ({ observed }) => observed.occurredAt)?.observed.occurredAt;
  const last = nevers.filter(({ observed }) => observed.occurredAt === lastSaid);
  // Extraction never overrides a caller. There a "never" only disputes, as any denial does.
  const standing = same.filter(
    (said) =>
      said.origin === 'ASSERTED' || said.modality === 'NEVER' || last.every((never) => isSaidAfter(said, never)),
  );
  if (standing.every(({ modality }) => modality)) return [];
  const isDenial = ({ modality }: Assertion): boolean => modality === 'DENIED' || modality === 'NEVER';
  const openings = standing.filter((said) => !isDenial(said) && (said.from || !(said.to || said.ended)));
  const firstOpening = minBy(openings, startOf);
  const firstAsserted = minBy(
    openings.filter(({ origin }) => origin === 'ASSERTED'),
    startOf,
  );
  return standing.filter((said) => {
    if (!isDenial(said)) return true;
    const opening = said.modality === 'NEVER' ? firstAsserted : firstOpening;
    return opening !== undefined && startOf(opening) <= said.observed.lastInstant;
  });
}
