import { sortBy } from 'es-toolkit';
import { ORDINARY } from '../../domain/filter.ts';
import { bearingOf } from '../../domain/learning/bearing.ts';
import type { StoredLesson } from '../../domain/learning/lesson.ts';
import { LONGEST_WORDING } from '../../domain/learning/tracking.ts';
import { lessonsById, lessonsMatching } from '../../graph/lessons.ts';
import type { Likeness } from '../../memory/learning/likeness.ts';
import { lessonShelfOf } from '../../vectors/store.ts';
import { goesByMeaning, type Search } from './search.ts';

export type BearingLesson = StoredLesson & { bearing: number };

const NEAREST = 10;
const MOST_BEARING = 5;

/** Closest first. Like any derived memory, a lesson counts only if all its sources pass the filter. */
export async function lessonsBearingOn(search: Search, likeness: Likeness): Promise<BearingLesson[]> {
  const { question, view } = search;
  if (question.query.length > LONGEST_WORDING) return [];
  const alike = (await byMeaning(search, NEAREST)) ?? (await byWords(search, likeness));
  const bearing = alike.filter(
    ({ bearing, wording, sourceIds }) =>
      bearing > 0 && sourceIds.every((id) => view.find(id)) && !likeness.clash(question.query, wording),
  );
  return sortBy(bearing, [(lesson) => -lesson.bearing, 'id']).slice(0, MOST_BEARING);
}

/** Undefined where vectors can't be had, or trusted. */
async function byMeaning(search: Search, depth: number): Promise<BearingLesson[] | undefined> {
  if (!goesByMeaning(search)) return undefined;
  const { engine, question, meaning } = search;
  const { space, filter } = question;
  const degrees = await meaning.likenesses({ ...ORDINARY, knownAt: filter.knownAt }, depth, lessonShelfOf(space));
  if (!degrees) return undefined;
  const bearings = new Map(degrees.map(({ id, score }) => [id, bearingOf(score, 'meaning')]));
  const ids = [...bearings].flatMap(([id, bearing]) => (bearing > 0 ? id : []));
  const lessons = await lessonsById(engine.graph, space, ids, filter.knownAt);
  // A vector doesn't show that its lesson has ended, and a question whose answer keeps changing leaves many that have.
  if (ids.length === depth && lessons.length < MOST_BEARING) return await byMeaning(search, depth * 10);
  return lessons.map((lesson) => ({ ...lesson, bearing: bearings.get(lesson.id) as number }));
}

async function byWords({ engine, question, matches }: Search, likeness: Likeness): Promise<BearingLesson[]> {
  const { space, query, filter } = question;
  const telling = matches.terms.flatMap(({ term, weight }) => (weight === 1 ? term : []));
  const lessons = await lessonsMatching(engine.graph, space, telling, filter.knownAt);
  return lessons.map((lesson) => ({ ...lesson, bearing: bearingOf(likeness.between(query, lesson.wording), 'words') }));
}
