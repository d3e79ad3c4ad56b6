import { REWORDING } from '../domain/learning/lesson.ts';
import { MOST_TRACKED, type TrackedRecall } from '../domain/learning/tracking.ts';
import { dateTime, only, type Runner } from './graph.ts';
import type { SpaceWrite } from './spaces.ts';

/** How many recalls of all askers are searched, on either side, for one asker's. */
const SEARCHED = 200;

/** The oldest makes room for it. */
export function addTracked(
  { tx, space, recordedAt }: SpaceWrite,
  { furtherIds, ...recall }: Omit<TrackedRecall, 'ordinal' | 'recordedAt' | 'judged' | 'verdicts'>,
): void {
  tx.send('tracking/add', { space, recordedAt, recall, furtherIds, most: MOST_TRACKED });
}

export async function trackedById({ tx, space }: SpaceWrite, id: string): Promise<TrackedRecall | undefined> {
  return (await tx.run<{ recall: TrackedRecall }>('tracking/by-id', { space, id }))[0]?.recall;
}

/** In order, with the recall itself: those of its asker that it may reword, or that may reword it. */
export async function trackedAround(
  { tx, space }: SpaceWrite,
  { ordinal, asker }: TrackedRecall,
): Promise<TrackedRecall[]> {
  const parameters = { space, ordinal, asker, each: REWORDING.recalls, searched: SEARCHED };
  return (await tx.run<{ recall: TrackedRecall }>('tracking/around', parameters)).map(({ recall }) => recall);
}

export async function forgetWording({ tx, space }: SpaceWrite, id: string): Promise<void> {
  await tx.run('tracking/forget-wording', { space, id });
}

/** Any query may have spelt out what is erased, so every one loses its words. */
export async function forgetErased({ tx, space }: SpaceWrite, memoryIds: string[]): Promise<void> {
  await tx.run('tracking/forget-erased', { space, ids: memoryIds });
}

export async function deleteOldTracked(runner: Runner, until: number): Promise<void> {
  while (only(await runner.run<{ count: number }>('tracking/delete-old', { until: dateTime(until) })).count > 0);
}
