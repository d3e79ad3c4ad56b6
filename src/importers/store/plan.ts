// Decides what to send for a document, from what is stored.
import { isEqual, isPlainObject, pickBy, sumBy, union } from 'es-toolkit';
import type { DocumentInput } from '../../client/generated-types.ts';
import { LIMITS } from '../../domain/limits.ts';
import { DAY_MS } from '../../domain/moment.ts';
import { packed, weightOf } from './sizes.ts';
import type { Provenance, Stored } from './stored.ts';
import type { Target } from './target.ts';
import type { Sources, Wanted } from './wanted.ts';

export interface Write {
  input: DocumentInput;
  weight: number;
}

export interface Plan {
  writes: Write[];
  /** Which stored turns must go. */
  isStale?(turnKey: string): boolean;
  /** For a stored conversation, the record that is written last, and that counts as no change. */
  seal?: Write;
}

/** Leaves room under the limit on metadata. */
const SOURCES_LENGTH = 40_000;

export function isStored(wanted: Wanted, stored: Stored | undefined, { covers, evenIfErased }: Target): boolean {
  const held = stored?.provenance;
  if (!held || evenIfErased) return false;
  if ((held.revisedAt ?? 0) > (wanted.revisedAt ?? Number.POSITIVE_INFINITY)) return true;
  // It was retired.
  if (stored.length === 0) return false;
  // Pruning goes by the files that are on record, so it must know of a move.
  if (covers && stored.key === wanted.key) return isEqual(held.sources, sourcesOf(wanted, stored, covers));
  const digests = new Set(Object.values(held.sources));
  return Object.values(wanted.sources).every((digest) => digests.has(digest));
}

/** For what is stored already. A further copy of a conversation goes on record, so that pruning another spares it. */
export function planOfCopy(wanted: Wanted, { metadata, provenance }: Stored): Plan {
  if (!wanted.turns || !provenance || Object.keys(wanted.sources).every((path) => path in provenance.sources))
    return { writes: [] };
  const sources = fitted({ ...provenance.sources, ...wanted.sources });
  const input = { key: wanted.key, metadata: { ...(metadata as object), import: { ...provenance, sources } } };
  return { writes: [], seal: { input, weight: 1 } };
}

function sourcesOf(
  { sources, turns, isGathered }: Wanted,
  stored: Stored | undefined,
  covers: Target['covers'],
): Sources {
  const others = pickBy(
    (turns && stored?.provenance?.sources) || {},
    (_, path) => !(isGathered && covers?.(path)) && !(path in sources),
  );
  return fitted({ ...sources, ...others } as Sources);
}

function fitted(sources: Sources): Sources {
  let room = SOURCES_LENGTH;
  return pickBy(sources, (digest, path) => {
    room -= JSON.stringify([path, digest]).length;
    return room >= 0;
  }) as Sources;
}

export function planOf(wanted: Wanted, stored: Stored | undefined, target: Target): Plan {
  const { content, revisedAt, outlivesFile, holdsFacts, refused } = wanted;
  const provenance: Provenance = {
    sources: sourcesOf(wanted, stored, target.covers),
    content,
    revisedAt,
    outlivesFile,
    holdsFacts,
    refused,
  };
  const metadata = { ...(isPlainObject(stored?.metadata) && stored.metadata), ...wanted.metadata, import: provenance };
  if (wanted.turns) return planConversation(wanted, stored, target, metadata);
  const { key, title, text, tags, weight } = wanted;
  const occurredAt = wanted.occurredAt ?? fileDateOf(wanted, stored);
  const input = { key, title: title ?? null, text, tags, occurredAt, timeZone: target.timeZone, metadata };
  const formerKey = stored && stored.key !== key ? stored.key : undefined;
  return { writes: [{ input: { ...input, formerKey }, weight }] };
}

/** A new date renews every passage of a text, which each save in an editor shouldn't. */
function fileDateOf({ fileTime }: Wanted, stored: Stored | undefined): string | undefined {
  const isNear = stored && Math.abs(Date.parse(stored.occurredAt) - fileTime) < DAY_MS;
  return isNear ? undefined : new Date(fileTime).toISOString();
}

function planConversation(
  wanted: Wanted,
  stored: Stored | undefined,
  { covers, timeZone }: Target,
  metadata: unknown,
): Plan {
  const { key, turns = [], abandoned = [] } = wanted;
  const began = wanted.occurredAt ?? stored?.occurredAt ?? new Date(wanted.fileTime).toISOString();
  // Later mails of a stored thread neither date nor name it.
  const continues = stored && Date.parse(stored.occurredAt) < Date.parse(began);
  const tags = union(stored?.tags ?? [], wanted.tags ?? []).slice(0, LIMITS.tags);
  const described = { key, tags, timeZone, ...(!continues && { title: wanted.title, occurredAt: began }) };
  const weighed = turns.map((turn) => ({ turn, weight: weightOf(turn.text) }));
  const writes = packed(weighed, ({ weight }) => weight).map(
    (some, at, all): Write => ({
      // The record goes with the last turns, so that only a whole conversation has one.
      input: {
        ...described,
        turns: some.map(({ turn }) => turn),
        ...(!stored && at === all.length - 1 && { metadata }),
      },
      weight: sumBy(some, ({ weight }) => weight),
    }),
  );
  if (!stored) return { writes };
  const seal = { input: { key, metadata }, weight: 1 };
  const files = Object.keys(stored.provenance?.sources ?? {});
  if (covers && wanted.isGathered && files.length > 0 && files.every(covers)) {
    const present = new Set(turns.map((turn) => turn.key));
    return { writes, seal, isStale: (turnKey) => !present.has(turnKey) };
  }
  const left = new Set(abandoned);
  return { writes, seal, isStale: left.size > 0 ? (turnKey) => left.has(turnKey.replace(/#.*/, '')) : undefined };
}
