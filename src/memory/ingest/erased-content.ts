import { groupBy, uniq } from 'es-toolkit';
import { parseMoment } from '../../domain/moment.ts';
import { contentHashOf, scopeOf, strikeErased, type TurnIdentity } from '../../domain/tombstones.ts';
import { deleteTombstones, findTombstones } from '../../graph/erasure.ts';
import type { SpaceWrite } from '../../graph/spaces.ts';
import type { Draft, Unit } from './draft.ts';
import type { DocumentInput } from './input.ts';

/** Takes out of each draft what was erased under its key. A draft of which nothing is left is dropped. */
export async function withoutErased(write: SpaceWrite, drafts: Draft[]): Promise<Draft[]> {
  if (!write.hasTombstones) return drafts;
  const scopes = scopesOf(write, drafts);
  const tombstones = groupBy(await findTombstones(write, uniq([...scopes.values()])), ({ scope }) => scope);
  const remainderOf = (unit: Unit): Unit => {
    const scope = scopes.get(unit) ?? '';
    return tombstones[scope]
      ? { ...unit, cuts: strikeErased(unit.cuts, scope, tombstones[scope], !unit.turn || unit.turn.key != null) }
      : unit;
  };
  return drafts.flatMap((draft) => {
    const units = draft.units.map(remainderOf).filter(({ cuts }) => cuts.length > 0);
    const nothingLeft = tombstones[scopes.get(draft) ?? ''] || (units.length === 0 && draft.units.length > 0);
    return nothingLeft ? [] : [{ ...draft, units }];
  });
}

/** Forgets what was erased from these texts and turns, so that this write and later ones store them whole. */
export async function forgiveErased(write: SpaceWrite, drafts: Draft[]): Promise<void> {
  if (write.hasTombstones) await deleteTombstones(write, uniq([...scopesOf(write, drafts).values()]));
}

function scopesOf({ salt }: SpaceWrite, drafts: Draft[]): Map<Draft | Unit, string> {
  const scopes = new Map<Draft | Unit, string>();
  for (const draft of drafts) {
    const { key, text } = draft.input;
    if (key == null) continue;
    if (text != null) scopes.set(draft, contentHashOf(salt, key, text));
    for (const unit of draft.units) scopes.set(unit, scopeOf(salt, key, identityOf(draft.input, unit)));
  }
  return scopes;
}

function identityOf(input: DocumentInput, { turn }: Unit): TurnIdentity {
  const stated = turn?.occurredAt ?? input.occurredAt;
  return {
    turnKey: turn?.key ?? undefined,
    speaker: turn?.speaker ?? undefined,
    role: turn?.role,
    statedTime: stated == null ? undefined : parseMoment('occurredAt', stated),
  };
}
