import { compact, sumBy, takeWhile, uniq } from 'es-toolkit';
import type { Memory } from '../../domain/memory.ts';
import type { CitedReplacement } from '../../domain/replacement.ts';
import { costOf, WARNING, writeCitation, writeConflict, writeFact, writeMark } from '../../memory/citations.ts';
import type { CitedFact, OutdatedIn } from '../../memory/facts/outdated.ts';
import { comesJustBefore, type Following, inReadingOrder } from './order.ts';
import { Selection } from './selection.ts';

/** All that a context is made from. Facts and hits come best first. */
export interface Material {
  facts: CitedFact[];
  hits: { memory: Memory }[];
  outdated: OutdatedIn;
  conflicts: CitedReplacement[];
  following: Following;
  lowConfidence: boolean;
  knownAt: number;
}

export interface Packed {
  context: string;
  notice?: string;
}

/** The share of the budget that facts may take from the hits. */
const FACTS_SHARE = 1 / 3;

/** Any warning, then the facts, then the hits that fit the budget. */
export function packContext(material: Material, tokenBudget: number): Packed {
  const { facts, hits, following, lowConfidence, knownAt } = material;
  // Where the warning doesn't fit, neither may anything that it warns of.
  const room = tokenBudget - (lowConfidence ? costOf(WARNING) : 0);
  const warnings = lowConfidence && room >= 0 ? [WARNING] : [];
  const told = packFacts(facts, hits.length > 0 ? room * FACTS_SHARE : room);
  const { entries, shortened } = packHits(material, room - sumBy(told, costOf));
  const passages = inReadingOrder(entries, following).map((entry) => writeCitation(entry, knownAt));

  const uncited = sumBy(entries, (entry) => entry.uncited.length);
  const held = entries.length + sumBy(entries, ({ alsoIn }) => alsoIn.length) + uncited;
  const hitsHeld = compact([
    `${held} of ${hits.length} hits`,
    shortened && 'the first shortened',
    uncited > 0 && `${uncited} of them only as ${uncited === 1 ? 'a repeat' : 'repeats'} with no id or date`,
  ]);
  const shortOf = compact([
    told.length < facts.length && `${told.length} of ${facts.length} facts`,
    (held < hits.length || hitsHeld.length > 1) && hitsHeld.join(', '),
  ]);
  const notice = shortOf.length > 0 ? `context holds ${shortOf.join(' and ')}. Raise tokenBudget for more.` : undefined;
  return { context: [...warnings, ...told, ...passages].join('\n\n'), notice };
}

function packFacts(facts: CitedFact[], budget: number): string[] {
  let left = budget;
  return takeWhile(facts.map(writeFact), (entry) => {
    left -= costOf(entry);
    return left >= 0;
  });
}

/** The best hit is shortened if need be, and not passed over. */
function packHits(
  { hits, outdated, conflicts, following, knownAt }: Material,
  budget: number,
): Pick<Selection, 'entries'> & { shortened: boolean } {
  const selection = new Selection(budget, knownAt);
  let shortened = false;
  for (const [rank, { memory }] of hits.entries()) {
    const marks = uniq([
      ...(outdated.get(memory.id)?.map(writeMark) ?? []),
      ...conflicts.filter(({ earlier }) => earlier.memory.id === memory.id).map(writeConflict),
    ]);
    const isReply = hits.some(
      (other) => other.memory.turn < memory.turn && comesJustBefore(other.memory, memory, following),
    );
    const candidate = { memory, rank, marks, isReply };
    if (selection.offer(candidate) || rank > 0) continue;
    selection.offerShortened(candidate);
    shortened = selection.entries.length > 0;
  }
  selection.citeRepeats();
  return { entries: selection.entries, shortened };
}
