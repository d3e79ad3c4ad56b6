import { uniq } from 'es-toolkit';
import { digestOf } from '../../src/domain/digest.ts';
import type { DerivedMemory } from '../../src/domain/dream/derived.ts';
import { type Fold, saveFolds, saveWeighings, unweighedIds, type Weighing } from '../../src/graph/consolidation.ts';
import { sourceIdsOf } from '../../src/graph/derived.ts';
import { cacheKeyOf } from '../../src/graph/dream-cache.ts';
import { memoriesWithFacets } from '../../src/graph/memories.ts';
import type { Shown } from '../../src/language/faithfulness/shown.ts';
import { phrasingOf, saysAllOf } from '../../src/language/repeats.ts';
import { withSurprise } from '../../src/memory/summaries/importance.ts';
import { type Neighbour, Neighbourhood } from './consolidate/neighbourhood.ts';
import { consolidateNotes } from './consolidate/notes.ts';
import { type Reconciliation, reconcile } from './prompts/reconcile.ts';
import { shown } from './work/model-client.ts';
import type { PassContext } from './work/pass-context.ts';
import { idsIn, type Output, outputOf, storeOutputs } from './work/store.ts';

const NEAREST = 10;
const AT_ONCE = 8;
/** Cosines. The model isn't asked about a statement that has nothing near it. */
const COSINES = { copy: 0.95, related: 0.5 };
const MOST_SOURCES = 100;

interface Outcome {
  weighings: Weighing[];
  folds: Fold[];
  outputs: Output[];
}

/** Weighs each new note and proposition against the nearest earlier ones. A copy is folded into its twin; the model may also revise. */
export async function consolidate(context: PassContext): Promise<void> {
  const { engine, space, modelClient } = context;
  const { fresh, unasked } = await unweighedIds(engine.graph, space, engine.languageModel?.name ?? null);
  const neighbourhood = new Neighbourhood(context, [...unasked, ...fresh]);
  context.stage(0.1);
  await consolidateNotes(context);
  context.stage(0.3);
  for await (const some of context.steps(unasked, 1)) {
    if (!modelClient.author()) break;
    await weighSome(context, neighbourhood, some);
  }
  neighbourhood.admit(unasked);
  context.stage(1);
  for await (const some of context.steps(fresh, () => (modelClient.author() ? 1 : AT_ONCE)))
    await weighSome(context, neighbourhood, some);
}

async function weighSome(context: PassContext, neighbourhood: Neighbourhood, ids: string[]): Promise<void> {
  const outcome: Outcome = { weighings: [], folds: [], outputs: [] };
  const { weighings, folds, outputs } = outcome;
  for await (const [statement, found] of neighbourhood.around(ids)) {
    const nearest = found.filter(({ memory }) => !folds.some(({ id }) => id === memory.id));
    await weigh(context, statement, nearest.slice(0, NEAREST), outcome);
  }
  await context.commit(
    async (write) => {
      const tally = outputs.length > 0 ? await storeOutputs(write, outputs, context.signature) : {};
      await saveWeighings(write, weighings);
      return { ...tally, 'memories folded': await saveFolds(write, folds) };
    },
    { adds: idsIn(outputs) },
  );
}

async function weigh(
  context: PassContext,
  statement: DerivedMemory,
  nearest: Neighbour[],
  outcome: Outcome,
): Promise<void> {
  const { id, derivation } = statement;
  const surprise = Math.min(1, Math.max(0, 1 - (nearest[0]?.cosine ?? 0)));
  const related = nearest.flatMap(({ memory, cosine }) => (cosine >= COSINES.related ? memory : []));
  const twin = nearest.findIndex(
    ({ memory, cosine }) => cosine >= COSINES.copy && saysAllOf(phrasingOf(memory.text), phrasingOf(statement.text)),
  );
  const doneBy = context.modelClient.watch();
  const verdict: Reconciliation | undefined =
    twin >= 0 ? { action: 'NOOP', index: twin } : await askModel(context, statement, related);
  const author = twin < 0 && related.length > 0 ? doneBy() : context.engine.languageModel?.name;
  outcome.weighings.push({ id, surprise, importance: withSurprise(derivation.importance, surprise), author });
  if (!verdict || verdict.action === 'ADD') return;
  const other = related[verdict.index] as DerivedMemory;
  if (verdict.action !== 'UPDATE') {
    outcome.folds.push(verdict.action === 'NOOP' ? { id, heirId: other.id } : { id: other.id, heirId: id });
    return;
  }
  const sources = await sourceIdsOf(context.engine.graph, context.space, [id, other.id], MOST_SOURCES);
  const entry = { id: cacheKeyOf('revision', digestOf([id, other.id])), basis: '' };
  const importance = Math.max(derivation.importance, other.derivation.importance);
  const sourceIds = [id, other.id].flatMap((one) => sources.get(one) ?? []);
  const output = outputOf(entry, [
    {
      form: 'STATEMENT',
      text: verdict.text,
      keywords: [],
      importance,
      sourceIds,
      author,
    },
  ]);
  const [heirId = ''] = idsIn([output]);
  outcome.outputs.push(output);
  outcome.weighings.push({ id: heirId, surprise, importance, author });
  outcome.folds.push({ id, heirId }, { id: other.id, heirId });
}

/** A proposition has no speaker of its own, so each is shown with its passage's. */
async function askModel(
  context: PassContext,
  statement: DerivedMemory,
  related: DerivedMemory[],
): Promise<Reconciliation | undefined> {
  if (related.length === 0 || !context.modelClient.author()) return undefined;
  const { graph } = context.engine;
  const sources = await sourceIdsOf(
    graph,
    context.space,
    [statement, ...related].map(({ id }) => id),
    1,
  );
  const passages = await memoriesWithFacets(graph, context.space, uniq([...sources.values()].flat()));
  const said = (one: DerivedMemory): Shown => {
    const { speaker, role } = passages.find(({ memory }) => memory.id === sources.get(one.id)?.[0])?.memory ?? {};
    return shown({ ...one, speaker, role });
  };
  return context.modelClient.ask((model) => reconcile(model, said(statement), related.map(said)));
}
