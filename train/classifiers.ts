import { range, sumBy } from 'es-toolkit';
import type { LinearModel, Weights } from '../src/domain/weights.ts';
import { classify, isLikely } from '../src/language/classifier.ts';
import { STATEMENT_KINDS } from '../src/language/passage.ts';
import { QUESTION_KINDS } from '../src/language/question.ts';
import { sentencesOf } from '../src/language/sentences.ts';
import { STATE_KINDS } from '../src/language/statements.ts';
import type { Embedder } from '../src/models/embedder.ts';
import { readExamples, withVectors } from './examples.ts';
import { type Example, fitClassifier } from './fit/classifier.ts';
import { stateExamples } from './state-examples.ts';

/** By classifier and label, F1 on the held-out examples. */
export type ClassifierScores = Record<string, Record<string, number>>;

const HELD_OUT_ONE_IN = 20;
/** The reader's examples are nearly all short messages, and would drown the few sentences from long texts. */
const PROSE_COUNTS = 4;

function f1Of(model: LinearModel, examples: Example[]): Record<string, number> {
  const read = examples.map(({ label, text, vector }) => ({ label, guess: classify(model, text, vector) }));
  return Object.fromEntries(
    model.labels.map((label) => {
      const guessed = read.filter(({ guess }) => isLikely(guess[label] as number));
      const labelled = (some: typeof read): number => sumBy(some, (one) => Number(one.label === label));
      return [label, (2 * labelled(guessed)) / (guessed.length + labelled(read))];
    }),
  );
}

export async function trainClassifiers(
  embedder: Embedder,
): Promise<{ models: Weights['classifiers']; scores: ClassifierScores }> {
  const questions = readExamples('questions', QUESTION_KINDS);
  // A bare question states nothing that lasts, whatever its words.
  const bare = questions.flatMap(({ text }) => (sentencesOf(text).length === 1 ? { label: 'other', text } : []));
  const statements = [...readExamples('statements', STATEMENT_KINDS), ...bare];
  const heldQuestions = await withVectors(embedder, readExamples('held-out/questions.tsv', QUESTION_KINDS));
  const heldStatements = readExamples('held-out/statements.tsv', STATEMENT_KINDS);
  const states = stateExamples(bare);
  const prose = readExamples('states', STATE_KINDS);
  const models = {
    question: fitClassifier(QUESTION_KINDS, questions),
    questionWithVector: fitClassifier(QUESTION_KINDS, await withVectors(embedder, questions)),
    statement: fitClassifier(STATEMENT_KINDS, statements),
    state: fitClassifier(STATE_KINDS, [
      ...states.filter((_, at) => at % HELD_OUT_ONE_IN > 0),
      ...range(PROSE_COUNTS).flatMap(() => prose),
    ]),
  };
  const scores = {
    question: f1Of(models.question, heldQuestions),
    questionWithVector: f1Of(models.questionWithVector, heldQuestions),
    statement: f1Of(models.statement, heldStatements),
    state: f1Of(
      models.state,
      states.filter((_, at) => at % HELD_OUT_ONE_IN === 0),
    ),
  };
  return { models, scores };
}
