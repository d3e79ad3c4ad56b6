import { uniq } from 'es-toolkit';
import type { Author } from '../../domain/audit.ts';
import { type Kept, RECALLED_KINDS } from '../../domain/kept/kept.ts';
import { checkName } from '../../domain/limits.ts';
import { type Memory, stateAt } from '../../domain/memory.ts';
import { LATEST } from '../../domain/moment.ts';
import { recordUse } from '../../graph/liveliness.ts';
import { memoriesWithFacets } from '../../graph/memories.ts';
import { beginWrite, type SpaceWrite } from '../../graph/spaces.ts';
import type { Engine } from '../engine.ts';
import { rejectReplacementsOf } from '../replacements/review.ts';
import { held, keep, setArchived, writing } from './write.ts';

const documentIdsOf = (passages: Memory[]): string[] => uniq(passages.map(({ documentId }) => documentId));

export function countUse(write: SpaceWrite, { passages }: Kept): Promise<void> {
  return recordUse(
    write,
    passages.map(({ id }) => id),
  );
}

export function pin(engine: Engine, author: Author, id: string, pinned: boolean): Promise<Kept> {
  checkName('id', id);
  return writing(engine, author, {}, async (write) => {
    const kept = await held(write, RECALLED_KINDS, id);
    if (pinned) await rejectReplacementsOf(engine, write, kept.passages);
    return pinned === Boolean(kept.pinned) ? kept : keep(write, kept.kind, kept, { keeping: { pinned } });
  });
}

/** Bringing back counts as a use, or the next dream might archive it again. */
export function archive(engine: Engine, author: Author, id: string, archived: boolean): Promise<Kept> {
  checkName('id', id);
  return writing(engine, author, {}, async (write) => {
    const kept = await held(write, RECALLED_KINDS, id);
    if (!archived) await rejectReplacementsOf(engine, write, kept.passages);
    if (archived && kept.pinned) await keep(write, kept.kind, kept, { keeping: { pinned: false } });
    if ((await setArchived(write, [kept.id], archived)) > 0 && !archived) await countUse(write, kept);
    return held(write, RECALLED_KINDS, kept.id);
  });
}

/** For a tracked recall's hits. Unlike a derived memory's return, this changes the space. */
export async function bringBackKept(engine: Engine, author: Author, used: Memory[]): Promise<void> {
  const archived = used.filter((memory) => !memory.derivation && stateAt(memory, LATEST) === 'ARCHIVED');
  if (archived.length === 0) return;
  await engine.graph.transaction(async (tx) => {
    const write = await beginWrite(tx, author, 'RECALL', engine.clock.now());
    await setArchived({ ...write, engine }, documentIdsOf(archived), false);
  });
}

/** Answers with how many passages were still archived from then. */
export async function undoArchiving(
  engine: Engine,
  write: SpaceWrite,
  ids: string[],
  archivedAt: number,
): Promise<number> {
  const passages = (await memoriesWithFacets(write.tx, write.space, ids)).map(({ memory }) => memory);
  return passages.length > 0 ? setArchived({ ...write, engine }, documentIdsOf(passages), false, archivedAt) : 0;
}
