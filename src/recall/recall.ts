import { randomUUID } from 'node:crypto';
import { compact, partition } from 'es-toolkit';
import type { Author } from '../domain/audit.ts';
import { DiskFull } from '../domain/errors.ts';
import type { Signal } from '../domain/ranking.ts';
import type { Engine } from '../memory/engine.ts';
import { bringBackKept } from '../memory/kept/shelve.ts';
import { track } from '../memory/learning/track.ts';
import { answerIn, type Wants } from './answer.ts';
import { contextOf } from './context/context.ts';
import type { Answer } from './hits/answer.ts';
import type { RecalledFact } from './hits/facts.ts';
import { bearing, type Hit } from './hits/passages.ts';
import { type From, mergedFacts, mergedHits, mergedNotices } from './hits/several-spaces.ts';
import { type RecallInput, readQuestion } from './question/question.ts';

export interface Recall {
  id: string;
  knownAt: number;
  signals: Signal[];
  hits: From<Hit>[];
  facts: From<RecalledFact>[];
  lowConfidence: boolean;
  context: string;
  notices: string[];
}

/** The caller has checked that it may read the `further` spaces. `wants` saves the work, and the notices, of unread fields. */
export async function recall(
  engine: Engine,
  author: Author,
  further: string[],
  input: RecallInput,
  wants: Wants,
): Promise<Recall> {
  const question = readQuestion(author.space, input, engine.clock.now());
  const questions = [question, ...further.map((space) => ({ ...question, space, further: true }))];
  const answers = await Promise.all(questions.map((asked) => answerIn(engine, asked, input, wants)));
  const own = answers[0] as Answer;
  const found = {
    knownAt: question.filter.knownAt,
    hits: mergedHits(answers, input.limit),
    facts: mergedFacts(answers),
    lowConfidence: answers.every(({ lowConfidence }) => lowConfidence),
  };
  const { context, notice } = wants('context')
    ? await contextOf(engine.graph, answers, { ...found, hits: bearing(found.hits) }, input.tokenBudget)
    : { context: '' };
  const id = randomUUID();
  const countUse = async (): Promise<undefined> => {
    const [ownHits, furtherHits] = partition(found.hits, ({ answer }) => answer === own);
    const idsOf = (hits: Hit[]): string[] => hits.map(({ memory }) => memory.id);
    await track(engine, author, {
      id,
      asking: {
        query: input.query,
        dateWords: question.times.map(({ words }) => words),
        framed: Boolean(input.task || input.validAt || input.knownAt),
      },
      unsure: found.lowConfidence || found.hits.length === 0,
      hitIds: idsOf(found.hits),
      furtherIds: idsOf(furtherHits),
    });
    await bringBackKept(
      engine,
      author,
      ownHits.map(({ memory }) => memory),
    );
  };
  const untracked = input.track ? await countUse().catch(noticeOfFullDisk) : undefined;
  return {
    id,
    signals: question.signals,
    ...found,
    context,
    notices: compact([...mergedNotices(answers), notice, untracked]),
  };
}

function noticeOfFullDisk(error: unknown): string {
  if (error instanceof DiskFull) return `This recall wasn't tracked, and takes no feedback. ${error.message}`;
  throw error;
}
