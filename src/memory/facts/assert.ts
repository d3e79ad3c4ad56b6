import { randomUUID } from 'node:crypto';
import { difference, uniqBy } from 'es-toolkit';
import type { Author } from '../../domain/audit.ts';
import { digestOf } from '../../domain/digest.ts';
import { forItem, ReverieError } from '../../domain/errors.ts';
import { type Fact, tripleKey } from '../../domain/facts/fact.ts';
import { checkList, LIMITS } from '../../domain/limits.ts';
import { occurringAt, periodOf } from '../../domain/moment.ts';
import { addAssertions, assertionsIn, type NewAssertion, withdrawAssertions } from '../../graph/assertions.ts';
import { passagesAwaitingType } from '../../graph/extraction.ts';
import { factsById } from '../../graph/facts.ts';
import { beginWrite, type SpaceWrite } from '../../graph/spaces.ts';
import { normalKey } from '../../language/names.ts';
import type { Engine } from '../engine.ts';
import { openDirectory, saveDirectory } from '../entities/directories.ts';
import { resolveReference } from '../entities/stated.ts';
import { rereadJobs } from '../extraction/jobs.ts';
import { masked, maskFact, refuseInstructions } from '../ingest/mask.ts';
import { type FactInput, readStatement, type Statement } from './input.ts';
import { refreshFacts } from './refresh.ts';

/** Answers with the fact that each input now supports. */
export async function assertFacts(engine: Engine, author: Author, given: FactInput[]): Promise<Fact[]> {
  const { graph, queue, clock, admission } = engine;
  checkList('facts', given, LIMITS.factsPerWrite);
  await admission.checkRoom(author.space);
  const inputs = (await masked(graph, author.space, given, maskFact, 'facts')).map(({ input }) => input);
  const statements = inputs.map((input, index) => forItem('facts', index, () => readStatement(input)));
  const words = inputs.map(({ subject, predicate, object, detail }) => ({ subject, predicate, object, detail }));
  await refuseInstructions(graph, author.space, words, 'facts');
  if (statements.length === 0) return [];
  const references = statements.flatMap(({ subject, object }) => [subject, object]);
  const names = references.map(({ name }) => name);
  const keys = references.flatMap(({ key }) => (key === undefined ? [] : normalKey(key)));

  return graph.transaction(async (tx) => {
    const write = await beginWrite(tx, author, 'ASSERT', clock.now());
    const directory = await openDirectory(write, { ids: names, names, keys });
    const assertions = statements.map((statement, index) =>
      forItem('facts', index, () => {
        const subject = resolveReference(directory, statement.subject, write.ownerId);
        return assertionOf(
          write,
          statement,
          subject.id,
          resolveReference(directory, statement.object, write.ownerId).id,
        );
      }),
    );
    queue.enqueue(tx, await saveDirectory(write, directory));
    queue.enqueue(tx, rereadJobs(write.space, await passagesAwaitingType(write, directory.newlyTyped)));

    const held = await assertionsIn(write, uniqBy(assertions, tripleKey), write.recordedAt);
    const idOf = new Map(held.map(({ digest, id }) => [digest, id]));
    const added = uniqBy(assertions, ({ digest }) => digest).filter(({ digest }) => !idOf.has(digest));
    for (const { digest, id } of added) idOf.set(digest, id);
    await addAssertions(write, added);
    const current = (await refreshFacts(write, assertions)).facts.filter(({ expiredAt }) => expiredAt === undefined);
    const factOf = new Map<string | undefined, Fact>(
      current.flatMap((fact) => fact.assertionIds.map((id) => [id, fact] as const)),
    );
    return assertions.map(({ digest }) => factOf.get(idOf.get(digest)) as Fact);
  });
}

function assertionOf(
  { recordedAt }: SpaceWrite,
  statement: Statement,
  subjectId: string,
  objectId: string,
): NewAssertion {
  const { predicate, detail, from, to } = statement;
  const said = {
    subjectId,
    predicate,
    objectId,
    detail,
    from,
    to,
    ended: false,
    also: false,
    origin: 'ASSERTED' as const,
  };
  // A dated one says nothing new when it is repeated. An undated one says that the fact still holds.
  const digest = digestOf([said, from || to ? null : recordedAt]);
  return {
    ...said,
    id: randomUUID(),
    digest,
    observed: periodOf(occurringAt(recordedAt, undefined)),
    recordedAt,
    sources: [],
  };
}

/** Answers with the version that was withdrawn. */
export function retractFact({ graph, clock }: Engine, author: Author, id: string): Promise<Fact> {
  return graph.transaction(async (tx) => {
    const write = await beginWrite(tx, author, 'RETRACT', clock.now());
    const [fact] = await factsById(tx, author.space, [id]);
    if (!fact) throw new ReverieError('NOT_FOUND', 'id names no fact in this space. Take one from a timeline.');
    if (fact.expiredAt !== undefined) {
      const remedy =
        fact.replacedBy.length > 0
          ? `Retract what replaced it: ${fact.replacedBy.join(', ')}.`
          : 'It is withdrawn already.';
      throw new ReverieError('CONFLICT', `id names a version that has expired. ${remedy}`);
    }
    const assertionIds = await ownAssertionIds(write, fact);
    await withdrawAssertions(write, assertionIds, true);
    const { facts } = await refreshFacts(write, [fact]);
    write.journal.note('FACT', [id], { before: 'BELIEVED', after: 'RETRACTED', assertionIds });
    return facts.find((version) => version.id === id) as Fact;
  });
}

/** "Left in 2024" is no part of a promotion that never happened. It goes on to close the job before. */
async function ownAssertionIds(write: SpaceWrite, fact: Fact): Promise<string[]> {
  if (fact.detail === undefined || !fact.from) return fact.assertionIds;
  const { facts, assertions } = await refreshFacts(write, [fact]);
  const precedes = (other: Fact): boolean =>
    other.id !== fact.id && tripleKey(other) === tripleKey(fact) && other.to?.occurredAt === fact.from?.occurredAt;
  const shared = assertions.filter(({ detail, from, to, ended }) => detail === undefined && !from && (to || ended));
  return facts.some(precedes)
    ? difference(
        fact.assertionIds,
        shared.map(({ id }) => id),
      )
    : fact.assertionIds;
}
