import { uniq } from 'es-toolkit';
import type { DerivedMemory } from '../../src/domain/dream/derived.ts';
import { withSurprise } from '../../src/domain/dream/importance.ts';
import { digestOf } from '../../src/domain/facts/fact.ts';
import { ORDINARY } from '../../src/domain/filter.ts';
import { phrasingOf, saysAllOf } from '../../src/domain/text/repeats.ts';
import { dot } from '../../src/domain/vector.ts';
import { type Fold, saveFolds, saveWeighings, unweighedIds, type Weighing } from '../../src/graph/consolidation.ts';
import { derivedById, sourceIdsOf } from '../../src/graph/derived.ts';
import { memoriesWithFacets } from '../../src/graph/memories.ts';
import { slotId } from '../../src/graph/slots.ts';
import { reconcile, type Verdict } from '../../src/models/language/dream/reconcile.ts';
import type { Shown } from '../../src/models/language/dream/shown.ts';
import { derivedShelfOf } from '../../src/vectors/store.ts';
import { shown } from './work/counsel.ts';
import type { Night } from './work/night.ts';
import { type Filling, fillingOf, fillSlots, idsIn } from './work/store.ts';

const NEAREST = 10;
/** Some that are found are later ones, or have been replaced. */
const SEARCHED = 16;
const AT_ONCE = 8;
/** Cosines. The model isn't asked about a statement that has nothing near it. */
const COSINES = { copy: 0.95, related: 0.5 };
const MOST_SOURCES = 100;

interface Neighbour {
  memory: DerivedMemory;
  cosine: number;
}

interface Outcome {
  weighings: Weighing[];
  folds: Fold[];
  fillings: Filling[];
}

/** Weighs each new proposition against the nearest earlier ones. A copy is folded into its twin; the model may also revise. */
export async function consolidate(night: Night): Promise<void> {
  const { engine, space, counsel } = night;
  const ids = await unweighedIds(engine.graph, space);
  const unweighed = new Set(ids);
  for await (const some of night.steps(ids, () => (counsel.author() ? 1 : AT_ONCE))) {
    const outcome: Outcome = { weighings: [], folds: [], fillings: [] };
    for (const [statement, found] of await neighboursOf(night, some)) {
      const nearest = found.filter(
        ({ memory: { id } }) => !unweighed.has(id) && !outcome.folds.some((fold) => fold.id === id),
      );
      unweighed.delete(statement.id);
      await weigh(night, statement, nearest.slice(0, NEAREST), outcome);
    }
    const { weighings, folds, fillings } = outcome;
    await night.commit(
      async (write) => {
        const tally = fillings.length > 0 ? await fillSlots(write, fillings, night.signature) : {};
        await saveWeighings(write, weighings);
        return { ...tally, 'memories folded': await saveFolds(write, folds) };
      },
      { adds: idsIn(fillings) },
    );
  }
}

/** One that has no vector yet is left for the next dream. */
async function neighboursOf(night: Night, ids: string[]): Promise<[DerivedMemory, Neighbour[]][]> {
  const { graph, vectors } = night.engine;
  const own = await night.read.vectors(ids, 'derived');
  const found = new Map<string, string[]>();
  for (const [id, vector] of own) {
    const candidates = await vectors.use(({ name }) =>
      vectors.store.search(
        { collection: name, space: derivedShelfOf(night.space) },
        vector,
        { ...ORDINARY, kinds: ['PROPOSITION'] },
        SEARCHED,
      ),
    );
    found.set(
      id,
      candidates.map((candidate) => candidate.id),
    );
  }
  const all = uniq([...ids, ...[...found.values()].flat()]);
  const [read, held] = await Promise.all([derivedById(graph, night.space, all), night.read.vectors(all, 'derived')]);
  const current = new Map(
    read.flatMap((one) => (one.expiredAt || one.derivation.form !== 'STATEMENT' ? [] : [[one.id, one]])),
  );
  return ids.flatMap((id): [DerivedMemory, Neighbour[]][] => {
    const [statement, vector] = [current.get(id), own.get(id)];
    if (!statement || !vector) return [];
    const neighbours = (found.get(id) ?? []).flatMap((otherId): Neighbour | [] => {
      const [memory, other] = [current.get(otherId), held.get(otherId)];
      return memory && other ? { memory, cosine: dot(vector, other) } : [];
    });
    return [[statement, neighbours.sort((a, b) => b.cosine - a.cosine)]];
  });
}

async function weigh(night: Night, statement: DerivedMemory, nearest: Neighbour[], outcome: Outcome): Promise<void> {
  const { id, derivation } = statement;
  const surprise = Math.min(1, Math.max(0, 1 - (nearest[0]?.cosine ?? 0)));
  outcome.weighings.push({ id, surprise, importance: withSurprise(derivation.importance, surprise) });
  const related = nearest.flatMap(({ memory, cosine }) => (cosine >= COSINES.related ? memory : []));
  const twin = nearest.findIndex(
    ({ memory, cosine }) => cosine >= COSINES.copy && saysAllOf(phrasingOf(memory.text), phrasingOf(statement.text)),
  );
  const verdict: Verdict | undefined =
    twin >= 0 ? { action: 'NOOP', index: twin } : await askModel(night, statement, related);
  if (!verdict || verdict.action === 'ADD') return;
  const other = related[verdict.index] as DerivedMemory;
  if (verdict.action !== 'UPDATE') {
    outcome.folds.push(verdict.action === 'NOOP' ? { id, heirId: other.id } : { id: other.id, heirId: id });
    return;
  }
  const sources = await sourceIdsOf(night.engine.graph, night.space, [id, other.id], MOST_SOURCES);
  const slot = { id: slotId('revision', digestOf([id, other.id])), basis: '' };
  const importance = Math.max(derivation.importance, other.derivation.importance);
  const sourceIds = [id, other.id].flatMap((one) => sources.get(one) ?? []);
  const filling = fillingOf(slot, [
    {
      form: 'STATEMENT',
      text: verdict.text,
      keywords: [],
      importance,
      sourceIds,
      author: night.engine.languageModel?.name,
    },
  ]);
  const [heirId = ''] = idsIn([filling]);
  outcome.fillings.push(filling);
  outcome.weighings.push({ id: heirId, surprise, importance });
  outcome.folds.push({ id, heirId }, { id: other.id, heirId });
}

/** A proposition has no speaker of its own, so each is shown with its passage's. */
async function askModel(
  night: Night,
  statement: DerivedMemory,
  related: DerivedMemory[],
): Promise<Verdict | undefined> {
  if (related.length === 0 || !night.counsel.author()) return undefined;
  const { graph } = night.engine;
  const sources = await sourceIdsOf(
    graph,
    night.space,
    [statement, ...related].map(({ id }) => id),
    1,
  );
  const passages = await memoriesWithFacets(graph, night.space, uniq([...sources.values()].flat()));
  const said = (one: DerivedMemory): Shown => {
    const { speaker, role } = passages.find(({ memory }) => memory.id === sources.get(one.id)?.[0])?.memory ?? {};
    return shown({ ...one, speaker, role });
  };
  return night.counsel.ask((model) => reconcile(model, said(statement), related.map(said)));
}
