import { sortBy, sumBy, uniq } from 'es-toolkit';
import { byItself } from '../../src/domain/audit.ts';
import { digestOf } from '../../src/domain/digest.ts';
import type { Draft } from '../../src/domain/dream/derived.ts';
import type { Memory } from '../../src/domain/memory.ts';
import { cacheEntriesIn, cacheKeyOf } from '../../src/graph/dream-cache.ts';
import { importanceOf } from '../../src/memory/summaries/importance.ts';
import type { RecallInput } from '../../src/recall/question/question.ts';
import { recall } from '../../src/recall/recall.ts';
import { insightFrom, questionsAbout } from './prompts/reflect.ts';
import { Skip } from './work/endings.ts';
import { shown } from './work/model-client.ts';
import type { PassContext } from './work/pass-context.ts';
import { idsIn, outputOf, storeOutputs } from './work/store.ts';

const ENOUGH_IMPORTANCE = 150;
const LATEST_READ = 100;
const EVIDENCE = { passages: 10, insights: 3 };
const MARK = cacheKeyOf('reflection', 'mark');

/** Once enough of importance is new, the model asks three questions of it, and answers each from a recall. */
export async function reflect(context: PassContext): Promise<void> {
  const { engine, space, modelClient } = context;
  if (!engine.languageModel) throw new Skip('It needs a language model. Set REVERIE_LANGUAGE_MODEL.');
  const since = Number(
    (await cacheEntriesIn(engine.graph, space, 'reflection')).get(MARK)?.basis ?? Number.NEGATIVE_INFINITY,
  );
  const entries = sortBy((await context.read.view()).entries, ['recordedAt', 'occurredAt']).reverse();
  // Each is worth at least 1, so no more need be read.
  const latest = await context.read.material(entries.slice(0, ENOUGH_IMPORTANCE + 1).map(({ id }) => id));
  const importance = sumBy(latest, ({ text, recordedAt }) => (recordedAt > since ? importanceOf(text) : 0));
  if (importance <= ENOUGH_IMPORTANCE)
    throw new Skip(
      `What is new has an importance of ${importance}, and reflecting takes more than ${ENOUGH_IMPORTANCE}.`,
    );
  const questions = await modelClient.ask((model) => questionsAbout(model, latest.slice(0, LATEST_READ).map(shown)));
  if (!questions) return;
  const mark = { id: MARK, basis: String(entries[0]?.recordedAt) };
  const outputs = [outputOf(mark, [])];
  for (const question of questions) {
    await context.giveWay();
    const id = cacheKeyOf('insight', digestOf([context.head.ownerId, mark.basis, question]));
    outputs.push(outputOf({ id, basis: mark.basis }, await insightOn(context, question)));
  }
  // With no mark, the next dream reflects on the same material.
  if (modelClient.faults > 0) return;
  await context.commit((write) => storeOutputs(write, outputs, context.signature), { adds: idsIn(outputs) });
}

async function insightOn(context: PassContext, query: string): Promise<Draft[]> {
  const found = async (kind: Memory['kind'], limit: number): Promise<Memory[]> => {
    const filter: RecallInput['filter'] = { kinds: [kind], roles: ['USER', 'ASSISTANT'], states: ['ACTIVE'] };
    const input: RecallInput = { query, limit, filter, effort: 'BALANCED', tokenBudget: 1, track: false };
    return (await recall(context.engine, byItself(context.space), [], input, () => false)).hits.map(
      ({ memory }) => memory,
    );
  };
  const evidence = [...(await found('PASSAGE', EVIDENCE.passages)), ...(await found('INSIGHT', EVIDENCE.insights))];
  const insight = await context.modelClient.followUp((model) => insightFrom(model, query, evidence.map(shown)));
  if (!insight) return [];
  const { text, cited, importance } = insight;
  const sources = uniq([...cited.map((at) => evidence[at] as Memory), ...evidence]);
  // The question isn't kept, as it may hold words of passages that are no source.
  return [
    {
      form: 'INSIGHT',
      text,
      importance,
      keywords: [],
      author: context.engine.languageModel?.name,
      sourceIds: sources.map(({ id }) => id),
    },
  ];
}
