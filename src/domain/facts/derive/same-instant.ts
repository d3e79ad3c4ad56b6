import { groupBy } from 'es-toolkit';
import { inTimeOrder, type Opening } from './marks.ts';
import { type Contender, slotsOf } from './rivals.ts';

/** Far under a millisecond, so that it orders openings and is rounded away from their dates. */
const STEP_MS = 2 ** -10;

const sequenceOf = ({ assertion }: Opening): string => assertion.sequence ?? '';

/** A text, or a batch of turns, has one time for all that it says. Of rivals in it, the one said last holds. */
export function orderWithinDocuments(contenders: Contender[]): void {
  const entries = contenders.flatMap((owner) =>
    owner.openings
      .filter(({ stated, assertion }) => !stated && assertion.sequence !== undefined)
      .flatMap((opening) => slotsOf(owner, opening).map(({ key }) => ({ key, owner, opening }))),
  );
  const together = groupBy(entries, ({ key, opening }) => `${opening.at} ${opening.assertion.documentId} ${key}`);
  for (const group of Object.values(together)) {
    const lastSaid = new Map<Contender, string>();
    for (const { owner, opening } of group)
      if (sequenceOf(opening) > (lastSaid.get(owner) ?? '')) lastSaid.set(owner, sequenceOf(opening));
    const newestFirst = [...new Set(lastSaid.values())].sort().reverse();
    for (const { owner, opening } of group) {
      const at = opening.period.occurredAt - STEP_MS * newestFirst.indexOf(lastSaid.get(owner) ?? '');
      opening.at = Math.min(opening.at, at);
      opening.latest = opening.at;
    }
  }
  for (const { openings } of contenders) openings.sort(inTimeOrder);
}
