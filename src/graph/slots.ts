import { only, type Runner } from './graph.ts';
import type { SpaceWrite } from './spaces.ts';

/** A dream's note that something is done, and from what. It holds only ids and hashes. */
export interface Slot {
  /** A scope, a space, and a key within it. */
  id: string;
  basis: string;
  /** The language model that did it, if one did. */
  author?: string;
}

const SLOTS_PER_PAGE = 2_000;

export const slotId = (scope: string, key: string): string => `${scope} ${key}`;

export async function slotsIn(runner: Runner, space: string, scope: string): Promise<Map<string, Slot>> {
  const slots = new Map<string, Slot>();
  for (let after: string | undefined = slotId(scope, ''); after !== undefined; ) {
    // "!" is the character after the space.
    const parameters: object = { space, after, before: `${scope}!`, limit: SLOTS_PER_PAGE };
    const page = only(await runner.run<{ slots: [string, string, string?][] }>('slots/list', parameters)).slots;
    for (const [id, basis, author] of page) slots.set(id, { id, basis, author });
    after = page[SLOTS_PER_PAGE - 1]?.[0];
  }
  return slots;
}

export async function saveSlots({ tx, space }: SpaceWrite, slots: Slot[]): Promise<void> {
  await tx.run('slots/save', { space, slots });
}

export async function deleteSlots({ tx, space }: SpaceWrite, ids: string[]): Promise<void> {
  await tx.run('slots/delete', { space, ids });
}
