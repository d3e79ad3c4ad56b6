import { difference, intersection, isSubset, partition } from 'es-toolkit';
import { ORDINARY } from '../../domain/filter.ts';
import type { Lesson, StoredLesson } from '../../domain/learning/lesson.ts';
import type { TrackedRecall } from '../../domain/learning/tracking.ts';
import { type Judgement, serves } from '../../domain/learning/usefulness.ts';
import { LATEST } from '../../domain/moment.ts';
import { corpusHead } from '../../graph/corpus.ts';
import { supersedeDerived } from '../../graph/derived.ts';
import { addLesson, lessonsMatching } from '../../graph/lessons.ts';
import { recordUse } from '../../graph/liveliness.ts';
import { memoriesWithFacets } from '../../graph/memories.ts';
import type { SpaceWrite } from '../../graph/spaces.ts';
import { forgetWording, trackedAround } from '../../graph/tracking.ts';
import { normalName } from '../../language/names.ts';
import { queryTerms } from '../../language/terms.ts';
import { Corpus } from '../corpus/corpus.ts';
import type { Engine } from '../engine.ts';
import { Likeness } from './likeness.ts';
import { ALIKE, isRewording, retriesAround, servedIds } from './rewording.ts';

const MOST_SOURCES = 10;

const idsOf = (some: { id: string }[]): string[] => some.map(({ id }) => id);

/** Call it before taking the space's lock, as the corpus may have to be read. Without one, all words count alike. */
export async function likenessIn({ graph, corpora, thesaurus }: Engine, space: string): Promise<Likeness> {
  const head = await corpusHead(graph, space);
  const corpus = (head && (await corpora.open(space, head)).corpus) ?? new Corpus();
  return new Likeness(corpus.view(ORDINARY), thesaurus);
}

/** Those of some memories that are current passages, and not quarantined. Nothing else is tied, or taught. */
export async function soundPassages({ tx, space }: SpaceWrite, ids: string[]): Promise<string[]> {
  const rows = await memoriesWithFacets(tx, space, ids);
  const sound = rows.flatMap(({ memory }) => (memory.expiredAt === undefined && !memory.quarantine ? memory.id : []));
  return intersection(ids, sound);
}

/** Brings the lessons into line with new verdicts on a recall. Answers with the ids of those that it adds. */
export async function drawLessons(
  write: SpaceWrite,
  likeness: Likeness,
  recall: TrackedRecall,
  verdicts: Judgement[],
): Promise<string[]> {
  if (!recall.wording || verdicts.length === 0) return [];
  const all = [...recall.verdicts, ...verdicts];
  await review(write, await lessonsOn(write, recall.wording, likeness), all, verdicts);
  const ids: string[] = [];
  for (const retry of retriesAround(await trackedAround(write, recall), recall.id)) {
    if (!isRewording(retry, likeness)) continue;
    const { failed, better } = retry;
    await forgetWording(write, failed.id);
    ids.push(
      ...(await teach(
        write,
        { wording: failed.wording, better: better.wording, sourceIds: servedIds(better) },
        likeness,
      )),
    );
  }
  if (verdicts.some(serves))
    ids.push(...(await teach(write, { wording: recall.wording, sourceIds: servedIds({ verdicts: all }) }, likeness)));
  return ids;
}

async function lessonsOn({ tx, space }: SpaceWrite, wording: string, likeness: Likeness): Promise<StoredLesson[]> {
  const matching = await lessonsMatching(tx, space, queryTerms(wording), LATEST);
  return matching.filter((lesson) => likeness.between(lesson.wording, wording) >= ALIKE.same);
}

/** A lesson that led to something of use stays alive. One that led only to dead ends was wrong, or is no longer right. */
async function review(write: SpaceWrite, lessons: StoredLesson[], all: Judgement[], fresh: Judgement[]): Promise<void> {
  const deadEnds = difference(idsOf(all.filter(({ verdict }) => verdict === 'DEAD_END')), idsOf(all.filter(serves)));
  const borneOut = lessons.filter(({ sourceIds }) => intersection(sourceIds, idsOf(fresh.filter(serves))).length > 0);
  if (borneOut.length > 0) await recordUse(write, idsOf(borneOut));
  await supersedeDerived(write, { ids: idsOf(lessons.filter(({ sourceIds }) => isSubset(deadEnds, sourceIds))) });
}

/** Unless a lesson says as much already, it is added, in place of any on the very same words. So a mistake can be put right. */
async function teach(write: SpaceWrite, lesson: Lesson, likeness: Likeness): Promise<string[]> {
  const sourceIds = (await soundPassages(write, lesson.sourceIds)).slice(0, MOST_SOURCES);
  if (sourceIds.length === 0) return [];
  const known = await lessonsOn(write, lesson.wording, likeness);
  const [covering, differing] = partition(known, (old) => isSubset(old.sourceIds, sourceIds));
  const outdone = differing.filter(({ wording }) => normalName(wording) === normalName(lesson.wording));
  await supersedeDerived(write, { ids: idsOf(outdone) });
  return covering.length > 0 ? [] : [await addLesson(write, { ...lesson, sourceIds })];
}
