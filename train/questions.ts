import { groupBy } from 'es-toolkit';
import type { Question, Suite } from '../eval/suite/format.ts';
import { spaceNameOf } from './suites.ts';

/** A question, and the stored space that it is put to. */
export interface Asked {
  suite: string;
  space: string;
  question: Question;
}

const FOREIGN_PER_SPACE = 40;

export function ownQuestions({ name, spaces }: Suite): Asked[] {
  return spaces.flatMap((space) =>
    space.questions.map((question) => ({ suite: name, space: spaceNameOf(space), question })),
  );
}

/**
 * The next space's questions, which seldom have an answer here. Only conversations get them, since texts are often
 * shared, and only in a suite with no unanswerable questions of its own, whose labels are surer.
 */
export function foreignQuestions({ name, spaces }: Suite): Asked[] {
  if (spaces.some(({ questions }) => questions.some(({ gold }) => gold.length === 0))) return [];
  return spaces.slice(0, -1).flatMap((space, at) => {
    const questions = space.documents.every(({ turns }) => turns) ? (spaces[at + 1]?.questions ?? []) : [];
    return questions
      .slice(0, FOREIGN_PER_SPACE)
      .map((question) => ({ suite: name, space: spaceNameOf(space), question: { ...question, gold: [] } }));
  });
}

/** Of a suite's n questions, about the square root of n. */
export function sampleOf(asked: Asked[]): Asked[] {
  return Object.values(groupBy(asked, ({ suite }) => suite)).flatMap((some) =>
    some.filter((_, at) => at % Math.ceil(Math.sqrt(some.length)) === 0),
  );
}
