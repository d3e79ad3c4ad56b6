import { uniq, without } from 'es-toolkit';
import type { Question } from '../suite/format.ts';
import type { Settings } from './ask.ts';
import type { Configuration } from './configurations.ts';
import type { Signal } from './generated.ts';
import type { Reply } from './readiness.ts';
import { type Scores, score } from './score.ts';

/** How one configuration did on one question. */
export interface Outcome extends Partial<Pick<Question, 'family' | 'template'>> {
  scores: Scores;
  ran: Signal[];
  unavailable: Signal[];
}

/** Puts one question to one space. */
export type Asker = (settings: Settings & Pick<Configuration, 'undreamt'>) => Promise<Reply>;

const RANKED_LIMIT = 20;
const CANDIDATE_LIMIT = 100;

function outcomeOf(question: Question, replies: { ranked: Reply; wide?: Reply; packed?: Reply }): Outcome {
  return {
    family: question.family,
    template: question.template,
    scores: score(question, replies),
    ran: replies.ranked.signals,
    unavailable: uniq(Object.values(replies).flatMap(({ unavailable }) => unavailable)),
  };
}

/**
 * One for each configuration, of which the full one is first. An effort may run a signal on some questions only, so an
 * ablation starts from the signals that ran on this one.
 */
export async function ownOutcomes(ask: Asker, question: Question, configurations: Configuration[]): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  let full: Reply | undefined;
  for (const { effort, signals, without: leftOut, rankedOnly, undreamt } of configurations) {
    if (full && leftOut) {
      const ranked = full.signals.includes(leftOut)
        ? await ask({ effort, signals: without(full.signals, leftOut), limit: RANKED_LIMIT })
        : full;
      outcomes.push(outcomeOf(question, { ranked }));
      continue;
    }
    const ranked = await ask({ effort, signals, undreamt, limit: RANKED_LIMIT });
    if (rankedOnly) {
      outcomes.push(outcomeOf(question, { ranked }));
      continue;
    }
    const wide = await ask({ effort, signals, undreamt, limit: CANDIDATE_LIMIT });
    const packed = await ask({ effort, signals, undreamt, withContext: true });
    outcomes.push(outcomeOf(question, { ranked, wide, packed }));
    full ??= ranked;
  }
  return outcomes;
}

/** The same for a question of another space. It counts in no family, and in no ablation. */
export async function foreignOutcomes(ask: Asker, configurations: Configuration[]): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (const { effort, signals, without: leftOut, undreamt } of configurations) {
    const reply = leftOut ? undefined : await ask({ effort, signals, undreamt, limit: RANKED_LIMIT });
    const scores = reply ? { unsureOfForeign: Number(reply.lowConfidence) } : {};
    outcomes.push({ scores, ran: [], unavailable: reply?.unavailable ?? [] });
  }
  return outcomes;
}
