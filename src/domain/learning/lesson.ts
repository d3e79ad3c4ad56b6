import type { Draft } from '../dream/derived.ts';

/** A query, and the passages that served for it. */
export interface Lesson {
  wording: string;
  /** If it failed, the rewording that found them. */
  better?: string;
  sourceIds: string[];
}

export type StoredLesson = Lesson & { id: string; recordedAt: number };

/** How soon a rewording follows: within so many of the same asker's recalls, and so long. */
export const REWORDING = { recalls: 3, withinMs: 10 * 60_000 } as const;

/** Low enough for decay to archive one that is never borne out. */
const IMPORTANCE = 5;

export function draftOf({ wording, better, sourceIds }: Lesson): Draft {
  const text = `For ${JSON.stringify(wording)}, ${better ? `try ${JSON.stringify(better)}` : 'see the sources'}.`;
  return { form: 'LESSON', title: wording, text, keywords: [], importance: IMPORTANCE, sourceIds };
}
