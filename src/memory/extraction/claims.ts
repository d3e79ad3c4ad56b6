import { randomUUID } from 'node:crypto';
import { groupBy, isEqual, uniq, uniqBy } from 'es-toolkit';
import { digestOf } from '../../domain/digest.ts';
import type { Assertion, Origin, Triple } from '../../domain/facts/fact.ts';
import type { Memory } from '../../domain/memory.ts';
import { occurrenceOf, periodOf } from '../../domain/moment.ts';
import {
  addAssertions,
  assertionsFrom,
  type Derived,
  type NewAssertion,
  type Provenance,
  retractedAssertions,
  withdrawAssertions,
} from '../../graph/assertions.ts';
import type { SpaceWrite } from '../../graph/spaces.ts';
import { normalName } from '../../language/names.ts';
import { withoutSpace } from '../../language/sentences.ts';
import { refreshFacts } from '../facts/refresh.ts';
import type { LinkedClaim, LinkedPassage } from './link-readings.ts';

/**
 * Makes one extractor's assertions for these passages match its claims, and withdraws all that rest on replaced passages.
 * Returns the other passages that have lost a name which they relied on.
 */
export async function recordClaims(
  write: SpaceWrite,
  origin: Origin,
  passages: LinkedPassage[],
  replaced: Set<string>,
): Promise<string[]> {
  const read = new Set(passages.map(({ memory }) => memory.id));
  const wanted = uniqBy(
    passages.flatMap(({ memory, claims }) => claims.map((claim) => assertionOf(write, origin, memory, claim))),
    ({ digest }) => digest,
  );
  const derived = await assertionsFrom(write, [...read, ...replaced]);
  const live = derived.filter(({ expiredAt }) => expiredAt === undefined);
  const digestsOf = (some: { digest: string }[]): Set<string> => new Set(some.map(({ digest }) => digest));
  const wantedDigests = digestsOf(wanted);
  const settledDigests = digestsOf(
    derived.filter(({ expiredAt, retractedIn }) => expiredAt === undefined || retractedIn),
  );
  const withdrawn = live.filter(
    (held) =>
      held.sourceIds.some((id) => replaced.has(id)) ||
      (read.has(held.memoryId ?? '') && held.origin === origin && !wantedDigests.has(held.digest)),
  );
  const fresh = wanted.filter((said) => !settledDigests.has(said.digest) && !isOverruled(said, live));
  const added = await withRetractions(write, fresh);
  await withdrawAssertions(
    write,
    withdrawn.map(({ id }) => id),
  );
  await addAssertions(write, added);
  await refreshFacts(write, [...added, ...withdrawn]);
  return uniq(withdrawn.flatMap(({ memoryId }) => memoryId ?? [])).filter((id) => !read.has(id) && !replaced.has(id));
}

const nameOf = (party: LinkedClaim['subject']): string => (party === 'SPEAKER' ? '' : normalName(party.name));

function assertionOf({ recordedAt }: SpaceWrite, origin: Origin, memory: Memory, claim: LinkedClaim): NewAssertion {
  const { subjectId, predicate, objectId, detail, from, to, ended = false, also = false, quote, contextIds } = claim;
  const sources = [{ memoryId: memory.id, ...quote }, ...uniq(contextIds).map((memoryId) => ({ memoryId }))];
  const said = {
    subjectId,
    predicate,
    objectId,
    detail,
    from,
    to,
    ended,
    also,
    modality: claim.modality,
    origin,
    sources,
  };
  return {
    ...said,
    id: randomUUID(),
    digest: digestOf(said),
    observed: periodOf(occurrenceOf(memory)),
    recordedAt,
    memoryId: memory.id,
    documentId: memory.documentId,
    sequence: `${memory.position} ${String(quote.from).padStart(6, '0')}`,
    turn: memory.turn,
    quoteHash: digestOf([
      withoutSpace(memory.text.slice(quote.from, quote.to)),
      nameOf(claim.subject),
      nameOf(claim.object),
    ]),
  };
}

const samePair = (a: Triple, b: Triple): boolean =>
  isEqual([a.subjectId, a.objectId].sort(), [b.subjectId, b.objectId].sort());

/** Where the grammar has read how two entities are related, a model adds nothing. */
function isOverruled(said: NewAssertion, live: Derived[]): boolean {
  if (said.origin !== 'MODEL') return false;
  return live.some((held) => held.origin === 'GRAMMAR' && held.memoryId === said.memoryId && samePair(held, said));
}

/**
 * An edit elsewhere in a text, or a new title, has a sentence read again. If it was retracted it is stored as retracted,
 * so that this outlasts an erasure of its earlier passage.
 */
async function withRetractions(write: SpaceWrite, fresh: NewAssertion[]): Promise<NewAssertion[]> {
  const place = ({ documentId, turn, predicate }: Assertion & Partial<Provenance>): string =>
    `${documentId} ${turn} ${predicate}`;
  const documentIds = uniq(fresh.flatMap(({ documentId }) => documentId ?? []));
  const retracted = groupBy(await retractedAssertions(write, documentIds), place);
  return fresh.map((said) =>
    retracted[place(said)]?.some((old) => repeats(said, old))
      ? { ...said, expiredAt: write.recordedAt, retractedIn: said.documentId }
      : said,
  );
}

function repeats(said: NewAssertion, old: Assertion & Partial<Provenance>): boolean {
  // A model words the same reading differently each time.
  if (old.quoteHash === said.quoteHash || (said.origin === 'MODEL' && samePair(old, said))) return true;
  const contentOf = ({ subjectId, objectId, detail, from, to, ended }: Assertion): unknown[] => [
    subjectId,
    objectId,
    detail,
    from?.occurredAt,
    to?.occurredAt,
    ended,
  ];
  return isEqual(contentOf(old), contentOf(said));
}
