import { randomUUID } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { difference, flattenObject, isEqual, minBy, uniq } from 'es-toolkit';
import { withdrawDerived } from '../../graph/derived.ts';
import { addTombstones, deleteMemories } from '../../graph/erasure.ts';
import { markStale } from '../../graph/memories.ts';
import {
  definitionsIn,
  detailedAssertions,
  type LabelledDocument,
  labelsOfDocuments,
  namesHolding,
  setDefinitions,
  setDetails,
  setLabels,
} from '../../graph/redaction.ts';
import type { SpaceWrite } from '../../graph/spaces.ts';
import { normalName } from '../../language/names.ts';
import type { Engine } from '../engine.ts';
import { refreshFacts } from '../facts/refresh.ts';
import { purgeJobs, syncJobs } from '../indexing/jobs.ts';
import { carryTombstones, rekey, resolveKeys } from '../ingest/keys.ts';
import type { ErasedName } from './entities.ts';
import type { Reach } from './reach.ts';
import { changeIn, type Redaction } from './redaction.ts';
import {
  namesIn,
  redactJson,
  redactProse,
  redactTags,
  type Spellings,
  spellingsFrom,
  spellingsOf,
} from './spellings.ts';
import { linkOf, nameScopeOf, saltedDigest, tombstonesOfNames } from './tombstones.ts';
import { redactWorkingMemory } from './working-memory.ts';

/** Takes the names of erased entities out of all that stays. Call it once they are gone. */
export async function redactNames(
  engine: Engine,
  write: SpaceWrite,
  erasedNames: ErasedName[],
  reaches: Reach[],
): Promise<Redaction[]> {
  const { erased, spared } = await spell(write, erasedNames);
  if (erased.length === 0) return [];
  const names = spellingsFrom(erased, spared);
  const { redactions, documents } = await redactLabels(engine, write, names);

  // A later write under one of these keys has the names taken out in the same way.
  const scope = randomUUID();
  const keys = uniq([...reaches.map(({ document }) => document), ...documents].flatMap(({ key }) => key ?? []));
  if (keys.length > 0)
    await addTombstones(write, [
      ...tombstonesOfNames(scope, 'ERASED', erased),
      ...tombstonesOfNames(scope, 'SPARED', spared),
      ...keys.map((key) => linkOf(nameScopeOf(write.salt, key), scope)),
    ]);
  return [
    ...(await redactKeys(engine, { ...write, hasTombstones: true }, documents)),
    ...redactions,
    ...(await redactDetails(engine, write, names)),
    ...(await redactWorkingMemory(engine, write, names)),
    ...(await redactDefinitions(write, names)),
  ];
}

/** A name that someone else has too is left alone, and so is a first name or a surname that someone else shares. */
async function spell(write: SpaceWrite, names: ErasedName[]): Promise<{ erased: string[]; spared: string[] }> {
  const wordsOf = (name: string): string[] => normalName(name).split(' ');
  const words = uniq(names.flatMap(({ name }) => wordsOf(name)));
  const others = words.length > 0 ? await namesHolding(write, words) : [];
  const shared = new Set(others.flatMap(({ name }) => wordsOf(name)));
  const own = names.filter(({ name, isPart }) => !(isPart && wordsOf(name).some((word) => shared.has(word))));
  const all = uniq(own.flatMap(({ name, isOrdinary }) => spellingsOf(name, isOrdinary)));
  const anyOfThem = spellingsFrom(all, []);
  const spared = others
    .filter(({ name, known }) => known && namesIn(name, anyOfThem, true).length > 0)
    .flatMap(({ name }) => spellingsOf(name, false));
  return { erased: all.filter((spelling) => !spared.includes(spelling.toLowerCase())), spared: uniq(spared) };
}

/** Tags and metadata, in every version. It also answers with the documents that were named so, or by their keys. */
async function redactLabels(
  { queue }: Engine,
  write: SpaceWrite,
  names: Spellings,
): Promise<{ redactions: Redaction[]; documents: LabelledDocument[] }> {
  const digest = saltedDigest(write.salt);
  const redactions: Redaction[] = [];
  const documents: LabelledDocument[] = [];
  for await (const page of labelsOfDocuments(write)) {
    const changed = page.map((document) => ({
      ...document,
      versions: document.versions.flatMap(({ id, tags, metadata }) => {
        const before: unknown = JSON.parse(metadata ?? 'null');
        const after = redactJson(before, names, digest);
        const changes = [
          ...tags.flatMap((tag) => changeIn('TAG', tag, redactTags([tag], names)[0])),
          ...changesInMetadata(before, after),
        ];
        redactions.push(...changes);
        return changes.length > 0
          ? { id, tags: redactTags(tags, names), metadata: metadata && JSON.stringify(after) }
          : [];
      }),
    }));
    const relabelled = changed.filter(({ versions }) => versions.length > 0);
    const ids = relabelled.map(({ id }) => id);
    await setLabels(write, relabelled);
    write.journal.note('DOCUMENT', ids, { after: 'REDACTED' });
    queue.enqueue(write.tx, syncJobs(write.space, await markStale(write, ids)));
    documents.push(
      ...changed.filter(({ key = '', versions }) => versions.length + namesIn(key, names, true).length > 0),
    );
    await setImmediate();
  }
  return { redactions, documents };
}

/** Value by value, as metadata may be long. */
function changesInMetadata(before: unknown, after: unknown): Redaction[] {
  if (isEqual(before, after)) return [];
  const linesOf = (metadata: unknown): string[] =>
    Object.entries(flattenObject({ metadata })).map(
      ([path, value]) => `${path.replace(/^metadata\./, '')}: ${JSON.stringify(value)}`,
    );
  const [old, now] = [linesOf(before), linesOf(after)];
  const fresh = difference(now, old);
  const lost = difference(old, now).flatMap((line, at) => changeIn('METADATA', line, fresh[at]));
  return lost.length > 0 ? lost : changeIn('METADATA', JSON.stringify(before), JSON.stringify(after));
}

async function redactKeys({ queue }: Engine, write: SpaceWrite, documents: LabelledDocument[]): Promise<Redaction[]> {
  const resolved = await resolveKeys(
    write,
    documents.flatMap(({ key }) => key ?? []),
  );
  const moves = documents.flatMap(({ id, key: from = '' }) => {
    const to = resolved.get(from)?.key ?? from;
    return to === from ? [] : { id, from, to };
  });
  await carryTombstones(write, moves);
  const stale = await rekey(
    write,
    moves.map(({ id, to }) => ({ id, key: to })),
  );
  queue.enqueue(write.tx, syncJobs(write.space, stale));
  return moves.flatMap(({ from, to }) => changeIn('KEY', from, to));
}

/** The facts' history is replayed with the new details, and what dreams wrote of them goes. */
async function redactDetails({ queue }: Engine, write: SpaceWrite, names: Spellings): Promise<Redaction[]> {
  const { tx, space } = write;
  const changed = (await detailedAssertions(write))
    .map((said) => ({ ...said, before: said.detail, detail: redactProse(said.detail, names) }))
    .filter(({ before, detail }) => before !== detail);
  const since = minBy(changed, ({ recordedAt }) => recordedAt)?.recordedAt;
  if (since === undefined) return [];
  await setDetails(write, changed);
  await refreshFacts(write, changed, { since, erasedIds: new Set() });
  const derivedIds = await withdrawDerived(write, { assertionIds: changed.map(({ id }) => id) });
  await deleteMemories(tx, space, derivedIds);
  queue.enqueue(tx, purgeJobs(space, derivedIds));
  return changed.flatMap(({ before, detail }) => changeIn('DETAIL', before, detail));
}

async function redactDefinitions(write: SpaceWrite, names: Spellings): Promise<Redaction[]> {
  const redact = (text: string): string => redactProse(text, names);
  const changed = (await definitionsIn(write))
    .map((row) => ({
      ...row,
      before: row.value,
      value: Array.isArray(row.value) ? row.value.map(redact) : redact(row.value),
    }))
    .filter(({ before, value }) => !isEqual(before, value));
  await setDefinitions(write, changed);
  return changed.flatMap(({ before, value }) =>
    typeof before === 'string' ? changeIn('DEFINITION', before, value as string) : [],
  );
}
