import { compact, difference, intersection, maxBy, partition, uniq } from 'es-toolkit';
import type { Author } from '../../domain/audit.ts';
import { badInput, ReverieError } from '../../domain/errors.ts';
import { newPairs } from '../../domain/learning/cooccurrence.ts';
import { MOST_TRACKED, TRACKED_MS, type TrackedRecall } from '../../domain/learning/tracking.ts';
import { type Judgement, rulingsOn, serves, type Verdict } from '../../domain/learning/usefulness.ts';
import { checkList, LIMITS } from '../../domain/limits.ts';
import { LATEST } from '../../domain/moment.ts';
import { addRulings, addTies, beginFeedback, standingsOf, successorsOf } from '../../graph/learning.ts';
import { memoriesWithFacets } from '../../graph/memories.ts';
import { settingsOf } from '../../graph/space-settings.ts';
import { beginUpkeep, type SpaceWrite } from '../../graph/spaces.ts';
import { trackedById } from '../../graph/tracking.ts';
import { indexTerms } from '../../language/terms.ts';
import type { Engine } from '../engine.ts';
import { syncJobs } from '../indexing/jobs.ts';
import { drawLessons, likenessIn, soundPassages } from './lessons.ts';
import { servedIds } from './rewording.ts';

const VERDICTS = { cited: 'CITED', edited: 'EDITED', deadEnds: 'DEAD_END' } as const satisfies Record<string, Verdict>;
type Field = keyof typeof VERDICTS;
const FIELDS = Object.keys(VERDICTS) as Field[];

export type FeedbackInput = { recallId: string } & { [Name in Field]?: string[] | null };

export interface Feedback {
  memoryIds: string[];
  counted: number;
  lessonIds: string[];
  notices: string[];
}

type Given = Judgement & { rank: number };

/** Hits further down are seldom read, so being passed over says nothing of them. */
const RANKS_SEEN = 10;

export async function giveFeedback(engine: Engine, author: Author, input: FeedbackInput): Promise<Feedback> {
  checkInput(input);
  const likeness = await likenessIn(engine, author.space);
  return await engine.graph.transaction(async (tx) => {
    const now = engine.clock.now();
    const write = await beginUpkeep(tx, author, 'FEEDBACK', now);
    const recall = await trackedById(write, input.recallId);
    if (!recall || recall.recordedAt <= now - TRACKED_MS) throw unknownRecall();
    const [further, own] = partition(verdictsIn(input, recall), ({ id }) => recall.furtherIds.includes(id));
    const given = await creditingEdits(write, own);
    const counted = await record(write, recall, given);
    const lessonIds = await drawLessons(write, likeness, recall, counted);
    engine.queue.enqueue(tx, syncJobs(author.space, lessonIds));
    return {
      memoryIds: uniq(given.map(({ id }) => id)),
      counted: counted.length,
      lessonIds,
      notices:
        further.length > 0 ? ["Hits from further spaces were passed over. Only the request's space learns."] : [],
    };
  });
}

function checkInput(input: FeedbackInput): void {
  for (const field of FIELDS) checkList(field, input[field], LIMITS.hits);
  const { cited, edited, deadEnds } = input;
  if (FIELDS.every((field) => !input[field]?.length))
    throw badInput("The feedback is empty. Give some hits' ids in cited, edited or deadEnds.");
  const at = deadEnds?.findIndex((id) => cited?.includes(id) || edited?.includes(id)) ?? -1;
  if (at >= 0) throw badInput(`deadEnds[${at}] is also given as cited or edited. Give it as one or the other.`);
}

function unknownRecall(): ReverieError {
  const kept = `${TRACKED_MS / 3_600_000} hours, if it is among the last ${MOST_TRACKED.toLocaleString('en')}`;
  return new ReverieError(
    'NOT_FOUND',
    `recallId is no tracked recall of this space. One is kept for ${kept}. Recall again with track: true, and give that id.`,
  );
}

function verdictsIn(input: FeedbackInput, { hitIds }: TrackedRecall): Given[] {
  return FIELDS.flatMap((field) =>
    (input[field] ?? []).map((id, at) => {
      const rank = id === '' ? 0 : hitIds.indexOf(id) + 1;
      if (rank === 0)
        throw badInput(`${field}[${at}] wasn't a hit of that recall, or has been erased. Give its hits' memory ids.`);
      return { id, rank, verdict: VERDICTS[field] };
    }),
  );
}

/** An edit replaces the hit, so its credit goes to the new passage that keeps most of its words. */
async function creditingEdits(write: SpaceWrite, given: Given[]): Promise<Given[]> {
  const editedIds = uniq(given.flatMap(({ id, verdict }) => (verdict === 'EDITED' ? id : [])));
  if (editedIds.length === 0) return given;
  const edited = (await memoriesWithFacets(write.tx, write.space, editedIds)).map(({ memory }) => memory);
  const replaced = edited.filter(({ expiredAt }) => expiredAt !== undefined);
  const successors = await successorsOf(
    write,
    replaced.map(({ id }) => id),
  );
  const heirs = new Map(
    replaced.map(({ id, text }) => {
      const terms = uniq(indexTerms(text));
      return [id, maxBy(successors.get(id) ?? [], (next) => intersection(terms, indexTerms(next.text)).length)?.id];
    }),
  );
  return given.map((one) => ({ ...one, id: heirs.get(one.id) ?? one.id }));
}

/** Answers with the verdicts that the recall hadn't had. */
async function record(write: SpaceWrite, recall: TrackedRecall, given: Given[]): Promise<Judgement[]> {
  if (given.length === 0) return [];
  const { learnUsefulness, learnCooccurrence } = await settingsOf(write.tx, write.space);
  const seen = learnUsefulness ? difference(compact(recall.hitIds.slice(0, RANKS_SEEN)), recall.furtherIds) : [];
  const all = [...given, ...seen.map((id): Given => ({ id, verdict: 'SHOWN', rank: recall.hitIds.indexOf(id) + 1 }))];
  const standings = await standingsOf(write.tx, write.space, uniq(all.map(({ id }) => id)), LATEST);
  const rulings = rulingsOn(all, recall.verdicts, standings);
  if (rulings.length === 0) return [];
  if (!recall.judged) await beginFeedback(write, recall.id);
  await addRulings(write, recall.id, rulings);

  const earlier = servedIds(recall);
  const later = difference(uniq(rulings.filter(serves).map(({ id }) => id)), earlier);
  if (learnCooccurrence && later.length > 0 && earlier.length + later.length > 1) {
    const sound = await soundPassages(write, [...earlier, ...later]);
    await addTies(write, newPairs(intersection(earlier, sound), intersection(later, sound)));
  }
  return rulings.filter(({ verdict }) => verdict !== 'SHOWN');
}
