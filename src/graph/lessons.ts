import { randomUUID } from 'node:crypto';
import { draftOf, type Lesson, type StoredLesson } from '../domain/learning/lesson.ts';
import { addDerived } from './derived.ts';
import { only, type Runner } from './graph.ts';
import { anyTermQuery } from './keywords.ts';
import type { SpaceWrite } from './spaces.ts';

interface Worded {
  id: string;
  wordings: string[];
}

const MOST_MATCHING = 50;

/** A lesson is a derived memory in a cache entry of its own, so it is replaced, archived and erased as they are. */
export async function addLesson(write: SpaceWrite, lesson: Lesson): Promise<string> {
  const { better } = lesson;
  const id = randomUUID();
  await addDerived(write, [{ ...draftOf(lesson), id, cacheKey: `lesson ${id}`, digest: '' }], 'feedback');
  if (better) await write.tx.run('lessons/set-better', { space: write.space, id, better });
  return id;
}

/** Those that were active then and hold most of these terms. */
export async function lessonsMatching(
  runner: Runner,
  space: string,
  terms: string[],
  knownAt: number,
): Promise<StoredLesson[]> {
  if (terms.length === 0) return [];
  const parameters = { space, knownAt, lucene: anyTermQuery(space, terms, 'derivedTerms'), limit: MOST_MATCHING };
  return only(await runner.run<{ lessons: StoredLesson[] }>('lessons/matching', parameters)).lessons;
}

/** Those of them that were active then. */
export async function lessonsById(
  runner: Runner,
  space: string,
  ids: string[],
  knownAt: number,
): Promise<StoredLesson[]> {
  if (ids.length === 0) return [];
  return only(await runner.run<{ lessons: StoredLesson[] }>('lessons/by-id', { space, ids, knownAt })).lessons;
}

/** In any state. */
export async function everyLesson({ tx, space }: SpaceWrite): Promise<Worded[]> {
  return only(await tx.run<{ lessons: Worded[] }>('lessons/wordings', { space })).lessons;
}

/** Those of the terms that some other passage holds, in any version. */
export async function termsHeldBesides({ tx, space }: SpaceWrite, terms: string[], ids: string[]): Promise<string[]> {
  const searches = terms.map((term) => ({ term, lucene: anyTermQuery(space, [term]) }));
  return only(await tx.run<{ terms: string[] }>('lessons/terms-elsewhere', { space, searches, ids })).terms;
}

export async function agedLessons(runner: Runner, space: string, before: number, limit: number): Promise<string[]> {
  return only(await runner.run<{ ids: string[] }>('lessons/aged', { space, before, limit })).ids;
}
