import { compact, groupBy } from 'es-toolkit';
import type { Draft } from '../../src/domain/dream/derived.ts';
import { byWeight, factLines, type KnownFact, questionFor } from '../../src/domain/dream/fact-lines.ts';
import type { Material } from '../../src/domain/dream/material.ts';
import { sampleOf } from '../../src/domain/dream/sample.ts';
import { knownFacts } from '../../src/graph/material.ts';
import { anticipate as foresee } from '../../src/models/language/dream/anticipate.ts';
import { workThrough } from './work/assignments.ts';
import { shown } from './work/counsel.ts';
import type { Night } from './work/night.ts';

const HOTTEST = { subjects: 100, documents: 20 };
const MOST = { facts: 12, passages: 12, questions: 4 };
/** After this many documents in a row with no answer that passes the checks, the rest aren't worth their tokens. */
const BARREN = 3;
const IMPORTANCE = 3;

/** Likely questions about the hottest material, with cited answers. */
export async function anticipate(night: Night): Promise<void> {
  night.stage(0.3);
  await fromFacts(night);
  night.stage(1);
  if (night.engine.languageModel) await fromDocuments(night);
}

const answer = (question: string, text: string): Omit<Draft, 'sourceIds'> => ({
  form: 'ANSWER',
  title: question,
  text: `${question}\n${text}`,
  keywords: [],
  importance: IMPORTANCE,
});

async function fromFacts(night: Night): Promise<void> {
  const { graph, clock } = night.engine;
  const askable = (await knownFacts(graph, night.space)).filter(questionFor);
  const all = Object.entries(groupBy(askable, (fact) => `${fact.subjectId} ${fact.predicate}`)).flatMap(
    ([key, group]) => {
      const facts = byWeight(group, clock.now()).slice(0, MOST.facts);
      const passageIds = compact(facts.map(({ evidenceId }) => evidenceId));
      return passageIds.length > 0
        ? { key, facts, passageIds, given: [facts.map(({ id }) => id), factLines(facts, clock.now())] }
        : [];
    },
  );
  await workThrough(night, {
    scope: 'fact-answer',
    wanted: (await night.read.hottestFirst(all, ({ passageIds }) => passageIds)).slice(0, HOTTEST.subjects),
    usesModel: false,
    compose: ({ facts }) => [
      {
        ...answer(questionFor(facts[0] as KnownFact) as string, factLines(facts, clock.now()).join(' ')),
        facts,
        sourceIds: [],
      },
    ],
  });
}

async function fromDocuments(night: Night): Promise<void> {
  const documents = groupBy((await night.read.view()).entries, ({ thread }) => thread.id);
  const all = Object.entries(documents).map(([key, entries]) => ({
    key,
    passageIds: sampleOf(entries, MOST.passages).map(({ id }) => id),
  }));
  let barren = 0;
  const compose = async (_: unknown, passages: Material[]): Promise<Draft[]> => {
    if (barren >= BARREN) return [];
    const foreseen = (await night.counsel.ask((model) => foresee(model, passages.map(shown), MOST.questions))) ?? [];
    barren = foreseen.length > 0 ? 0 : barren + 1;
    return foreseen.map(({ question, answer: text, cited }) => ({
      ...answer(question, text),
      author: night.engine.languageModel?.name,
      documentId: passages[0]?.documentId,
      // Whatever the model saw may have reached its words.
      sourceIds: [...cited.map((at) => passages[at] as Material), ...passages].map(({ id }) => id),
    }));
  };
  const wanted = (await night.read.hottestFirst(all, ({ passageIds }) => passageIds)).slice(0, HOTTEST.documents);
  await workThrough(night, {
    scope: 'answer',
    wanted,
    usesModel: true,
    keepsOthers: true,
    compose,
  });
}
