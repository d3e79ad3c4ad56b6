import { randomUUID } from 'node:crypto';
import { groupBy, isEqual, uniq, uniqBy } from 'es-toolkit';
import { type Assertion, digestOf, type Origin, type Triple } from '../../domain/facts/fact.ts';
import type { Memory } from '../../domain/memory.ts';
import { occurrenceOf, periodOf } from '../../domain/moment.ts';
import { withoutSpace } from '../../domain/text/sentences.ts';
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
  const [wantedDigests, liveDigests] = [wanted, live].map((some) => new Set(some.map(({ digest }) => digest)));
  const withdrawn = live.filter(
    (held) =>
      held.sourceIds.some((id) => replaced.has(id)) ||
      (read.has(held.memoryId) && held.origin === origin && !wantedDigests?.has(held.digest)),
  );
  const fresh = wanted.filter((said) => !liveDigests?.has(said.digest) && !isOverruled(said, live));
  const added = await withoutRetracted(write, fresh);
  await withdrawAssertions(
    write,
    withdrawn.map(({ id }) => id),
  );
  await addAssertions(write, added);
  await refreshFacts(write, [...added, ...withdrawn]);
  return uniq(withdrawn.map(({ memoryId }) => memoryId)).filter((id) => !read.has(id) && !replaced.has(id));
}

function assertionOf({ recordedAt }: SpaceWrite, origin: Origin, memory: Memory, claim: LinkedClaim): NewAssertion {
  const { subjectId, predicate, objectId, detail, from, to, ended = false, also = false, quote, contextIds } = claim;
  const sources = [{ memoryId: memory.id, ...quote }, ...uniq(contextIds).map((memoryId) => ({ memoryId }))];
  const said = { subjectId, predicate, objectId, detail, from, to, ended, also, origin, sources };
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
    quoteHash: digestOf(withoutSpace(memory.text.slice(quote.from, quote.to))),
  };
}

const samePair = (a: Triple, b: Triple): boolean =>
  isEqual([a.subjectId, a.objectId].sort(), [b.subjectId, b.objectId].sort());

/** Where the grammar has read how two entities are related, a model adds nothing. */
function isOverruled(said: NewAssertion, live: Derived[]): boolean {
  if (said.origin !== 'MODEL') return false;
  return live.some((held) => held.origin === 'GRAMMAR' && held.memoryId === said.memoryId && samePair(held, said));
}

/** An edit elsewhere in a text, or a new title, has a sentence read again. That must not undo its retraction. */
async function withoutRetracted(write: SpaceWrite, fresh: NewAssertion[]): Promise<NewAssertion[]> {
  const place = ({ documentId, turn, predicate }: Assertion & Partial<Provenance>): string =>
    `${documentId} ${turn} ${predicate}`;
  const documentIds = uniq(fresh.flatMap(({ documentId }) => documentId ?? []));
  const retracted = groupBy(await retractedAssertions(write, documentIds), place);
  const datesOf = ({ from, to, ended }: Assertion): unknown[] => [from?.occurredAt, to?.occurredAt, ended];
  return fresh.filter(
    (said) =>
      !retracted[place(said)]?.some(
        (old) =>
          samePair(old, said) &&
          (said.origin === 'MODEL' || old.quoteHash === said.quoteHash || isEqual(datesOf(old), datesOf(said))),
      ),
  );
}
