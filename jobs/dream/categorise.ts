import { groupBy, zip } from 'es-toolkit';
import { type Example, type Guess, trainClassifier } from '../../src/domain/dream/classifier.ts';
import { digestOf } from '../../src/domain/facts/fact.ts';
import { type Category, type Label, labelsToConsider, listCategories, saveLabels } from '../../src/graph/categories.ts';
import { label } from '../../src/models/language/dream/label.ts';
import { shown } from './work/counsel.ts';
import { Skip } from './work/endings.ts';
import type { Night } from './work/night.ts';

const AT_ONCE = { rules: 100, model: 8 };
/** How many passages the model labels before a classifier is trained on them. */
const SAMPLE = 24;
const MOST_EXAMPLES = 200;

/** Sorts passages into the user's categories. A classifier on their vectors does most, and the model what it is unsure of. */
export async function categorise(night: Night): Promise<void> {
  const { engine, space, counsel } = night;
  const categories = await listCategories(engine.graph, space);
  if (categories.length === 0) throw new Skip('The space has no categories. Define one with defineCategory.');
  const defined = digestOf(categories);
  const { USER: corrected = [] } = groupBy(
    await labelsToConsider(engine.graph, space, null),
    ({ by = 'CLASSIFIER' }) => by,
  );
  const basisFor = (author: string | undefined): string =>
    digestOf([defined, corrected.map(({ id, categoryIds }) => [id, categoryIds]), author]);
  const others = (await labelsToConsider(engine.graph, space, basisFor(engine.languageModel?.name))).filter(
    ({ by }) => by !== 'USER',
  );
  const labelled = others.filter(({ basis }) => basis === defined);
  const due = await night.read.hottestFirst(
    others.flatMap(({ id, basis }) => (basis === defined ? [] : id)),
    (id) => [id],
  );
  if (due.length === 0) return;

  const save = (labels: Label[]): Promise<void> =>
    night.commit(async (write) => ({ 'passages sorted': await saveLabels(write, labels) }));
  night.stage(0.2);
  for await (const ids of night.steps(
    counsel.author() ? spreadOver(due, SAMPLE - labelled.length) : [],
    AT_ONCE.model,
  )) {
    const labels = await askModel(night, categories, ids, defined);
    labelled.push(...labels);
    await save(labels);
  }
  night.stage(1);
  const classify = await train(night, categories, [...corrected, ...labelled]);
  const done = new Set(labelled.map(({ id }) => id));
  for await (const ids of night.steps(
    due.filter((id) => !done.has(id)),
    () => (counsel.author() ? AT_ONCE.model : AT_ONCE.rules),
  )) {
    const guesses = Array.from(await night.read.vectors(ids, 'passages'), ([id, vector]) => ({
      id,
      ...classify(vector),
    }));
    const { faults } = counsel;
    const asked = await askModel(
      night,
      categories,
      guesses.flatMap(({ id, sure }) => (sure ? [] : id)),
      defined,
    );
    const basis = basisFor(counsel.faults === faults ? counsel.author() : undefined);
    await save(
      guesses.map(
        ({ id, categoryIds }) => asked.find((one) => one.id === id) ?? { id, categoryIds, basis, by: 'CLASSIFIER' },
      ),
    );
  }
}

function spreadOver(ids: string[], count: number): string[] {
  return count > 0 ? ids.filter((_, at) => at % Math.ceil(ids.length / count) === 0) : [];
}

async function askModel(night: Night, categories: Category[], ids: string[], basis: string): Promise<Label[]> {
  if (ids.length === 0 || !night.counsel.author()) return [];
  const passages = await night.read.material(ids);
  const answers = (await night.counsel.ask((model) => label(model, categories, passages.map(shown)))) ?? [];
  return passages.flatMap(({ id }, at): Label | [] => {
    const answer = answers[at];
    if (answer === undefined) return [];
    return { id, basis, by: 'MODEL', categoryIds: answer === null ? [] : [(categories[answer] as Category).id] };
  });
}

/** A person's labels come first, so they are never the ones left out. */
async function train(night: Night, categories: Category[], labels: Label[]): Promise<(vector: Float32Array) => Guess> {
  const used = labels.slice(0, MOST_EXAMPLES);
  const vectors = await night.read.vectors(
    used.map(({ id }) => id),
    'passages',
  );
  const examples = used.flatMap(({ id, categoryIds }): Example | [] => {
    const vector = vectors.get(id);
    return vector ? { vector, categoryIds } : [];
  });
  const described = await night.engine.vectors.embedder.embed(
    categories.map(({ name, description }) => `${name}: ${description}`),
  );
  return trainClassifier(
    new Map(
      zip(
        categories.map(({ id }) => id),
        described,
      ),
    ),
    examples,
  );
}
