import { randomUUID } from 'node:crypto';
import { noop, uniqBy } from 'es-toolkit';
import type { Commit } from '../../../jobs/queue/job.ts';
import { byItself } from '../../domain/audit.ts';
import { digestOf } from '../../domain/digest.ts';
import { OWNER_NAME } from '../../domain/entities/entity.ts';
import { endOf } from '../../domain/facts/derive/spells.ts';
import { LATEST, periodOf } from '../../domain/moment.ts';
import { type CitedReplacement, holds, memoryIdsIn, quoteOf, type Replacement } from '../../domain/replacement.ts';
import { overlaps } from '../../domain/span.ts';
import { addAssertions, assertionsFrom, type NewAssertion, withdrawAssertions } from '../../graph/assertions.ts';
import { entitiesById } from '../../graph/entities.ts';
import { replacementsTouching } from '../../graph/replacements.ts';
import { beginWrite, lockSpace, type SpaceWrite } from '../../graph/spaces.ts';
import { type Statement, statedIn } from '../../graph/stated.ts';
import type { Engine } from '../engine.ts';
import { refreshFacts } from '../facts/refresh.ts';
import { cite } from './cite.ts';
import { shown } from './statement.ts';

interface Ending {
  replacement: CitedReplacement;
  statement: Statement;
}

/** Its sentence is known to be replaced, so a fact stays only if the reader plainly finds that it stands. */
const LEAST_CHANCE = 0.2;

const digestFor = (replacementId: string, assertionId: string): string => digestOf([replacementId, assertionId]);

/** An end is an assertion that rests on both passages, so an edit or an erasure of either takes it back. */
export async function endFacts(engine: Engine, space: string, ids: string[]): Promise<Commit> {
  const { graph, clock } = engine;
  const touching = await replacementsTouching(graph, space, ids);
  const replacements = await cite(
    graph,
    space,
    touching.filter((one) => holds(one) && ids.includes(one.earlier.memoryId)),
  );
  const endings: Ending[] = [];
  for (const replacement of replacements) {
    const statements = await openStatementsIn(engine, space, replacement);
    for (const statement of statements) {
      const isPlain = replacement.status === 'CONFIRMED' && statements.length === 1;
      if (isPlain || (await isEndedBy(engine, space, { replacement, statement })))
        endings.push({ replacement, statement });
    }
  }
  if (endings.length === 0) return noop;
  return async (tx) => {
    if (!(await lockSpace(tx, space))) return;
    const write = await beginWrite(tx, byItself(space), 'EXTRACT', clock.now());
    const standing = (await replacementsTouching(tx, space, ids)).filter(holds);
    const known = await assertionsFrom(write, memoryIdsIn(standing));
    const isDue = ({ replacement, statement }: Ending): boolean =>
      standing.some(({ id }) => id === replacement.id) &&
      known.some(({ id, expiredAt }) => id === statement.id && !expiredAt);
    const added = endings
      .filter(isDue)
      .map((ending) => assertionOf(write, ending))
      .filter(({ digest }) => !known.some((held) => held.digest === digest && (!held.expiredAt || held.retractedIn)));
    await addAssertions(write, added);
    await refreshFacts(write, added);
  };
}

/** What the earlier quote states, unless something else had ended it by the time of the later one. */
async function openStatementsIn(
  { graph }: Engine,
  space: string,
  { earlier, later }: CitedReplacement,
): Promise<Statement[]> {
  const validAt = periodOf(later.memory);
  const triples = await statedIn(graph, space, [earlier.memory.id], { knownAt: LATEST, validAt });
  const open = triples.filter(
    ({ facts }) => facts.length === 0 || facts.some(({ isOwn, fact }) => isOwn && endOf(fact) > validAt.lastInstant),
  );
  return open.flatMap(({ statements }) =>
    uniqBy(
      statements.filter(
        (one) => !(one.ended || one.to || one.modality || one.expiredAt) && overlaps(one.quote, earlier),
      ),
      ({ predicate }) => predicate,
    ),
  );
}

/** A sentence may say several things, of which only one has changed, so the reader is asked about the fact alone. */
async function isEndedBy(
  { graph, reader }: Engine,
  space: string,
  { replacement, statement }: Ending,
): Promise<boolean> {
  const entities = await entitiesById(graph, space, [statement.subjectId, statement.objectId]);
  const nameOf = (wanted: string): string | undefined => {
    const name = entities.find(({ id }) => id === wanted)?.name;
    return name === OWNER_NAME ? 'The user' : name;
  };
  const fact = `${nameOf(statement.subjectId)} ${statement.predicate.replaceAll('_', ' ')} ${nameOf(statement.objectId)}.`;
  const { memory, quote: text } = replacement.later;
  return ((await reader.replaces(shown({ memory, text }), fact, false)) ?? 0) >= LEAST_CHANCE;
}

function assertionOf(
  { recordedAt }: SpaceWrite,
  { replacement: { id, earlier, later }, statement }: Ending,
): NewAssertion {
  const { subjectId, predicate, objectId } = statement;
  return {
    ...{ id: randomUUID(), subjectId, predicate, objectId, ended: true, also: false, origin: 'READER', recordedAt },
    digest: digestFor(id, statement.id),
    observed: periodOf(later.memory),
    memoryId: later.memory.id,
    documentId: later.memory.documentId,
    turn: later.memory.turn,
    sources: [quoteOf(later), { memoryId: earlier.memory.id }],
  };
}

/** Takes back the ends that these replacements gave. */
export async function reopenFacts(write: SpaceWrite, rejected: Replacement[]): Promise<void> {
  if (rejected.length === 0) return;
  const known = await assertionsFrom(write, memoryIdsIn(rejected));
  const digests = new Set(rejected.flatMap((replacement) => known.map(({ id }) => digestFor(replacement.id, id))));
  const ends = known.filter(({ digest, expiredAt }) => digests.has(digest) && !expiredAt);
  await withdrawAssertions(
    write,
    ends.map(({ id }) => id),
  );
  await refreshFacts(write, ends);
}
