import { only, type Runner } from './graph.ts';
import type { SpaceWrite } from './spaces.ts';
import type { Given } from './statements.ts';

/** A dream's note that something is done, and from what. It holds only ids and hashes. */
export interface Slot {
  /** A scope, a space, and a key within it. */
  id: string;
  basis: string;
  /** The language model that did it, if one did. */
  author?: string;
  /** A person erased what it held, so it is filled again only on another basis. */
  erased?: true;
}

const SLOTS_PER_PAGE = 2_000;

export const slotId = (scope: string, key: string): string => `${scope} ${key}`;

export async function slotsIn(runner: Runner, space: string, scope: string): Promise<Map<string, Slot>> {
  const slots = new Map<string, Slot>();
  for (let after: string | undefined = slotId(scope, ''); after !== undefined; ) {
    // "!" is the character after the space.
    const parameters: Given<'slots/list'> = { space, after, before: `${scope}!`, limit: SLOTS_PER_PAGE };
    const page = only(await runner.run<{ slots: [string, string, string?, true?][] }>('slots/list', parameters)).slots;
    for (const [id, basis, author, erased] of page) slots.set(id, { id, basis, author, erased });
    after = page[SLOTS_PER_PAGE - 1]?.[0];
  }
  return slots;
}

export async function saveSlots({ tx, space }: SpaceWrite, slots: Slot[]): Promise<void> {
  await tx.run('slots/save', { space, slots });
}

export async function markSlotsErased({ tx, space }: SpaceWrite, memoryIds: string[]): Promise<void> {
  if (memoryIds.length > 0) await tx.run('slots/mark-erased', { space, ids: memoryIds });
}

export async function deleteSlots({ tx, space }: SpaceWrite, ids: string[]): Promise<void> {
  await tx.run('slots/delete', { space, ids });
}
