import { sumBy, uniq } from 'es-toolkit';
import type { Cut } from '../../domain/memory.ts';
import { parseMoment } from '../../domain/moment.ts';
import { documentsByKey } from '../../graph/documents.ts';
import { deleteTombstones, findTombstones } from '../../graph/erasure.ts';
import type { SpaceWrite } from '../../graph/spaces.ts';
import { withoutSpace } from '../../language/sentences.ts';
import { redactJson, redactProse, redactTags } from '../erase/spellings.ts';
import {
  contentHashOf,
  nameScopeOf,
  saltedDigest,
  scopeOf,
  strikeErased,
  type TurnIdentity,
} from '../erase/tombstones.ts';
import type { Draft, Unit } from './draft.ts';
import type { DocumentInput } from './input.ts';
import { type ResolvedKey, rekey, resolveKeys } from './keys.ts';

type Keys = Map<string, ResolvedKey>;

const keysOf = (write: SpaceWrite, drafts: Draft[]): Promise<Keys> =>
  resolveKeys(
    write,
    drafts.flatMap(({ input }) => input.key ?? []),
  );

const lengthOf = (units: Unit[]): number =>
  sumBy(units, ({ cuts }) => sumBy(cuts, ({ text }) => withoutSpace(text).length));

/** Takes out of each draft what was erased under its key. A draft of which nothing is left is dropped. */
export async function withoutErased(write: SpaceWrite, drafts: Draft[]): Promise<Draft[]> {
  if (!write.hasTombstones) return drafts;
  const keys = await keysOf(write, drafts);
  const scopes = scopesOf(write, drafts, keys);
  const found = await findTombstones(write, [...scopes.values()].flat());
  return drafts.flatMap((draft) => {
    const resolved = keys.get(draft.input.key ?? '');
    if (!resolved) return draft;
    const cutsOf = (unit: Unit): Cut[] => {
      const tombstones = (scopes.get(unit) ?? []).flatMap((scope) => found.get(scope) ?? []);
      // A new turn is new words, whoever it names.
      const names = unit.turn && tombstones.length === 0 ? undefined : resolved.names;
      if (tombstones.length === 0 && !names) return unit.cuts;
      return strikeErased(unit.cuts, tombstones, !unit.turn || unit.turn.key != null, names);
    };
    const units = draft.units.map((unit) => ({ ...unit, cuts: cutsOf(unit) })).filter(({ cuts }) => cuts.length > 0);
    const wasErasedWhole = scopes.get(draft)?.some((scope) => found.has(scope));
    if (wasErasedWhole || (units.length === 0 && draft.units.length > 0)) return [];
    const input = withoutNames(write, draft.input, resolved);
    return {
      ...draft,
      input,
      givenKey: resolved.chain[0],
      units,
      isShortened: lengthOf(units) < lengthOf(draft.units),
    };
  });
}

function withoutNames({ salt }: SpaceWrite, input: DocumentInput, { key, names }: ResolvedKey): DocumentInput {
  if (!names) return input;
  const { title, tags, metadata } = input;
  return {
    ...input,
    key,
    title: title && redactProse(title, names),
    tags: tags && redactTags(tags, names),
    metadata: redactJson(metadata, names, saltedDigest(salt)),
  };
}

/**
 * Forgets what was erased from these texts and turns, so that this write and later ones store them whole, under the keys
 * that they are given. Answers with the passages whose vectors must follow.
 */
export async function forgiveErased(write: SpaceWrite, drafts: Draft[]): Promise<string[]> {
  if (!write.hasTombstones) return [];
  const keys = await keysOf(write, drafts);
  const nameScopes = [...keys.values()].flatMap(({ chain }) => chain.map((key) => nameScopeOf(write.salt, key)));
  await deleteTombstones(write, uniq([...[...scopesOf(write, drafts, keys).values()].flat(), ...nameScopes]));
  const given = new Map([...keys].flatMap(([key, resolved]) => (resolved.key === key ? [] : [[resolved.key, key]])));
  const redacted = await documentsByKey(write.tx, write.space, [...given.keys()]);
  return rekey(
    write,
    redacted.map(({ id, key = '' }) => ({ id, key: given.get(key) as string })),
  );
}

function scopesOf({ salt }: SpaceWrite, drafts: Draft[], keys: Keys): Map<Draft | Unit, string[]> {
  const scopes = new Map<Draft | Unit, string[]>();
  for (const draft of drafts) {
    const { key, text } = draft.input;
    const chain = keys.get(key ?? '')?.chain ?? [];
    if (text != null)
      scopes.set(
        draft,
        chain.map((one) => contentHashOf(salt, one, text)),
      );
    for (const unit of draft.units)
      scopes.set(
        unit,
        chain.map((one) => scopeOf(salt, one, identityOf(draft.input, unit))),
      );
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
