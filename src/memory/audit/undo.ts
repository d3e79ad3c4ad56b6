import { type Author, type Change, isArchiving, isMerge, isRetraction, isUndoable } from '../../domain/audit.ts';
import { ReverieError } from '../../domain/errors.ts';
import { checkList } from '../../domain/limits.ts';
import { reinstateAssertions } from '../../graph/assertions.ts';
import { changesOf } from '../../graph/audit.ts';
import { revive } from '../../graph/liveliness.ts';
import { familiesOf } from '../../graph/merges.ts';
import { beginWrite, type SpaceWrite } from '../../graph/spaces.ts';
import type { Engine } from '../engine.ts';
import { separate } from '../entities/curate.ts';
import { refreshFacts } from '../facts/refresh.ts';
import { undoArchiving } from '../kept/shelve.ts';
import { auditHorizon } from './list.ts';

const EVERY_CHANGE = { offset: 0, limit: 2 ** 30 };

/** Undoes an event's merges, archivings and retractions, or those of them named. Answers with how many. */
export function undo(engine: Engine, author: Author, eventId: string, ids?: string[] | null): Promise<number> {
  checkList('ids', ids);
  const named = ids && new Set(ids);
  return engine.graph.transaction(async (tx) => {
    const write = await beginWrite(tx, author, 'UNDO', engine.clock.now());
    const window = { ...EVERY_CHANGE, since: auditHorizon(engine) };
    const changes = (await changesOf(tx, author.space, [eventId], window)).get(eventId);
    if (!changes) throw new ReverieError('NOT_FOUND', 'eventId names no event in this space. `audit` lists them.');
    const chosen = changes.filter((change) => isUndoable(change) && (named?.has(change.id) ?? true));
    if (chosen.length === 0)
      throw new ReverieError(
        'CONFLICT',
        `${named ? 'ids names' : 'The event has'} no merge, archiving or retraction, and only those can be undone.`,
      );
    const archivedIds = chosen.filter(isArchiving).map(({ id }) => id);
    const archivedAt = chosen[0]?.recordedAt as number;
    let undone = await revive(write, archivedIds, archivedAt);
    undone += await undoArchiving(engine, write, archivedIds, archivedAt);
    for (const change of chosen.filter(isMerge).reverse()) if (await unmerge(write, change)) undone++;
    for (const change of chosen.filter(isRetraction)) if (await reinstate(write, change)) undone++;
    if (undone > 0) return undone;
    throw new ReverieError('CONFLICT', 'It has been undone already, or what it rested on is replaced or erased.');
  });
}

async function unmerge(write: SpaceWrite, { id, after, recordedAt }: Change): Promise<boolean> {
  const entity = (await familiesOf(write.tx, write.space, [id])).flat().find((relative) => relative.id === id);
  // A later merge of the same two is another event's.
  const stands =
    entity?.merges.some((merge) => merge.recordedAt === recordedAt && merge.expiredAt === undefined) ?? false;
  if (stands) await separate(write, id, after as string);
  return stands;
}

async function reinstate(write: SpaceWrite, { assertionIds = [] }: Change): Promise<boolean> {
  const triples = await reinstateAssertions(write, assertionIds);
  await refreshFacts(write, triples);
  return triples.length > 0;
}
