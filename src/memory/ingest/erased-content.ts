import { partition } from 'es-toolkit';
import type { Cut } from '../../domain/memory.ts';
import { headingsWrittenIn } from '../../domain/passages/wording.ts';
import { passageTombstone, textTombstone } from '../../domain/tombstones.ts';
import { findTombstones } from '../../graph/erasure.ts';
import type { SpaceWrite } from '../../graph/spaces.ts';
import type { Draft, Unit } from './draft.ts';

/** Takes out of each draft what was erased under its key. A draft of which nothing is left is dropped. */
export async function withoutErased(write: SpaceWrite, drafts: Draft[]): Promise<Draft[]> {
  if (!write.hasTombstones) return drafts;
  const hashes = new Map<Draft | Cut, string>();
  for (const draft of drafts) {
    const { key, text } = draft.input;
    if (key == null) continue;
    if (text != null) hashes.set(draft, textTombstone(write.salt, key, text));
    for (const { turn, cuts } of draft.units) {
      for (const cut of cuts) hashes.set(cut, passageTombstone(write.salt, key, turn?.key ?? undefined, cut.text));
    }
  }
  const found = await findTombstones(write, [...hashes.values()]);
  const isErased = (content: Draft | Cut): boolean => found.has(hashes.get(content) ?? '');
  return drafts.flatMap((draft) => {
    const units = draft.units.map((unit) => remainderOf(unit, isErased)).filter(({ cuts }) => cuts.length > 0);
    return isErased(draft) || (units.length === 0 && draft.units.length > 0) ? [] : [{ ...draft, units }];
  });
}

function remainderOf({ turn, cuts }: Unit, isErased: (cut: Cut) => boolean): Unit {
  const [erased, kept] = partition(cuts, isErased);
  const gone = new Set(erased.flatMap(headingsWrittenIn));
  return {
    turn,
    cuts: kept.map((cut) => ({ ...cut, headings: cut.headings.filter((heading) => !gone.has(heading)) })),
  };
}
