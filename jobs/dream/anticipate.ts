import { compact, groupBy, union } from 'es-toolkit';
import type { Draft, KnownFact } from '../../src/domain/dream/derived.ts';
import { type CacheEntry, cacheEntriesIn, cacheKeyOf } from '../../src/graph/dream-cache.ts';
import { knownFacts } from '../../src/graph/material.ts';
import { byWeight, factLines, questionFor } from '../../src/memory/summaries/fact-lines.ts';
import type { Material } from '../../src/memory/summaries/material.ts';
import { sampleOf } from '../../src/memory/summaries/sample.ts';
import { anticipate as foresee } from './prompts/anticipate.ts';
import { type Course, ifChanged, workThrough } from './work/assignments.ts';
import { shown } from './work/model-client.ts';
import type { PassContext } from './work/pass-context.ts';

const HOTTEST = { subjects: 100, documents: 20 };
const MOST = { facts: 12, passages: 12, questions: 4 };
/** After this many documents in a row with no answer that passes the checks, the rest aren't worth their tokens. */
const BARREN = 3;
const IMPORTANCE = 3;

/** Likely questions about the hottest material, with cited answers. Heat moves with time, so only a change chooses anew. */
export async function anticipate(context: PassContext): Promise<void> {
  context.stage(0.3);
  await fromFacts(context);
  context.stage(1);
  const model = context.engine.languageModel?.name;
  if (model) await ifChanged(context, `answers by ${model}`, () => fromDocuments(context));
}

const answer = (question: string, text: string): Omit<Draft, 'sourceIds'> => ({
  form: 'ANSWER',
  title: question,
  text: `${question}\n${text}`,
  keywords: [],
  importance: IMPORTANCE,
});

async function fromFacts(context: PassContext): Promise<void> {
  const { graph, clock } = context.engine;
  const askable = (await knownFacts(graph, context.space)).filter(questionFor);
  const all = Object.entries(groupBy(askable, (fact) => `${fact.subjectId} ${fact.predicate}`)).flatMap(
    ([key, group]) => {
      const facts = byWeight(group, clock.now()).slice(0, MOST.facts);
      const passageIds = compact(facts.map(({ evidenceId }) => evidenceId));
      return passageIds.length > 0
        ? { key, facts, passageIds, given: [facts.map(({ id }) => id), factLines(facts, clock.now())] }
        : [];
    },
  );
  const course: Course<(typeof all)[number]> = {
    scope: 'fact-answer',
    wanted: all,
    usesModel: false,
    compose: ({ facts }) => [
      {
        ...answer(questionFor(facts[0] as KnownFact) as string, factLines(facts, clock.now()).join(' ')),
        facts,
        sourceIds: [],
      },
    ],
  };
  if (all.length <= HOTTEST.subjects) return workThrough(context, course);
  const entries = await cacheEntriesIn(graph, context.space, course.scope);
  const entryOf = ({ key }: { key: string }): CacheEntry | undefined => entries.get(cacheKeyOf(course.scope, key));
  const chooseAnew = async (): Promise<void> => {
    const hottest = (await context.read.hottestFirst(all, ({ passageIds }) => passageIds)).slice(0, HOTTEST.subjects);
    // If its cache entry were retired, an erased answer would return once it was hot again.
    const erased = all.filter((one) => entryOf(one)?.erased);
    await workThrough(context, { ...course, wanted: union(hottest, erased) });
  };
  // An answer's wording may still move with the date.
  await ifChanged(context, course.scope, chooseAnew, () =>
    workThrough(context, { ...course, wanted: all.filter(entryOf) }),
  );
}

async function fromDocuments(context: PassContext): Promise<void> {
  const documents = groupBy((await context.read.view()).entries, ({ thread }) => thread.id);
  const all = Object.entries(documents).map(([key, entries]) => ({
    key,
    passageIds: sampleOf(entries, MOST.passages).map(({ id }) => id),
  }));
  let barren = 0;
  const compose = async (_: unknown, passages: Material[]): Promise<Draft[]> => {
    if (barren >= BARREN) return [];
    const doneBy = context.modelClient.watch();
    const foreseen =
      (await context.modelClient.ask((model) => foresee(model, passages.map(shown), MOST.questions))) ?? [];
    if (doneBy()) barren = foreseen.length > 0 ? 0 : barren + 1;
    return foreseen.map(({ question, answer: text, cited }) => ({
      ...answer(question, text),
      author: context.engine.languageModel?.name,
      documentId: passages[0]?.documentId,
      // Whatever the model saw may have reached its words.
      sourceIds: [...cited.map((at) => passages[at] as Material), ...passages].map(({ id }) => id),
    }));
  };
  const wanted = (await context.read.hottestFirst(all, ({ passageIds }) => passageIds)).slice(0, HOTTEST.documents);
  await workThrough(context, {
    scope: 'answer',
    wanted,
    usesModel: true,
    keepsOthers: true,
    compose,
  });
}
