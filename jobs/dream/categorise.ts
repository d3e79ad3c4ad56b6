import { groupBy, partition, zip } from 'es-toolkit';
import { digestOf } from '../../src/domain/digest.ts';
import { type Example, type Guess, trainClassifier, twinOf } from '../../src/domain/dream/classifier.ts';
import { type Category, type Label, labelsToConsider, listCategories, saveLabels } from '../../src/graph/categories.ts';
import { label } from './prompts/label.ts';
import { Skip } from './work/endings.ts';
import { shown } from './work/model-client.ts';
import type { PassContext } from './work/pass-context.ts';

const AT_ONCE = { rules: 100, model: 8 };
/** How many passages the model labels before a classifier is trained on them. */
const SAMPLE = 24;
const MOST_EXAMPLES = 200;

/** Sorts passages into the user's categories. A classifier on their vectors does most, and the model what it is unsure of. */
export async function categorise(context: PassContext): Promise<void> {
  const { engine, space, modelClient } = context;
  const categories = await listCategories(engine.graph, space);
  if (categories.length === 0) throw new Skip('The space has no categories. Define one with defineCategory.');
  const defined = digestOf(categories);
  const { USER: corrected = [] } = groupBy(
    await labelsToConsider(engine.graph, space, null),
    ({ by = 'CLASSIFIER' }) => by,
  );
  // A label by the model lasts as long as the categories do, but is checked against each new set of corrections.
  const checked = `${defined} ${digestOf(corrected.map(({ id, categoryIds }) => [id, categoryIds]))}`;
  const basisFor = (author: string | undefined): string => digestOf([checked, author]);
  const [byModel, others] = partition(
    (await labelsToConsider(engine.graph, space, context.authors.map(basisFor))).filter(({ by }) => by !== 'USER'),
    ({ basis }) => basis?.startsWith(defined) === true,
  );
  const due = await context.read.hottestFirst(
    others.map(({ id }) => id),
    (id) => [id],
  );

  context.stage(0.2);
  const sample = due.length > 0 && modelClient.author() ? spreadOver(due, SAMPLE - byModel.length) : [];
  for await (const ids of context.steps(sample, AT_ONCE.model)) {
    const labels = await askModel(context, categories, ids, corrected.length > 0 ? defined : checked);
    byModel.push(...labels);
    await save(context, labels);
  }
  context.stage(0.3);
  const labelled = await followCorrections(context, corrected, byModel, checked);
  if (due.length === 0) return;

  context.stage(1);
  const classify = await train(context, categories, [...corrected, ...labelled]);
  const done = new Set(labelled.map(({ id }) => id));
  for await (const ids of context.steps(
    due.filter((id) => !done.has(id)),
    () => (modelClient.author() ? AT_ONCE.model : AT_ONCE.rules),
  )) {
    const guesses = Array.from(await context.read.vectors(ids, 'passages'), ([id, vector]) => ({
      id,
      ...classify(vector),
    }));
    const doneBy = modelClient.watch();
    const asked = await askModel(
      context,
      categories,
      guesses.flatMap(({ id, sure }) => (sure ? [] : id)),
      checked,
    );
    const basis = basisFor(doneBy());
    await save(
      context,
      guesses.map(
        ({ id, categoryIds }) => asked.find((one) => one.id === id) ?? { id, categoryIds, basis, by: 'CLASSIFIER' },
      ),
    );
  }
}

function save(context: PassContext, labels: Label[]): Promise<void> {
  return context.commit(async (write) => ({ 'passages sorted': await saveLabels(write, labels) }));
}

/** The model's labels, once those of the passages that are much like a corrected one have followed it. */
async function followCorrections(
  context: PassContext,
  corrected: Label[],
  labels: Label[],
  basis: string,
): Promise<Label[]> {
  const unchecked = labels.filter((one) => one.basis !== basis);
  const examples = unchecked.length > 0 ? await examplesOf(context, corrected) : [];
  const byId = new Map(labels.map((one) => [one.id, one]));
  for await (const some of context.steps(unchecked, AT_ONCE.rules)) {
    const checked = (await examplesOf(context, some)).map((one): Label => {
      const { categoryIds } = twinOf(one.vector, examples) ?? one;
      return { id: one.id, categoryIds, basis, by: 'MODEL' };
    });
    for (const one of checked) byId.set(one.id, one);
    await save(context, checked);
  }
  return [...byId.values()];
}

function spreadOver(ids: string[], count: number): string[] {
  return count > 0 ? ids.filter((_, at) => at % Math.ceil(ids.length / count) === 0) : [];
}

async function askModel(context: PassContext, categories: Category[], ids: string[], basis: string): Promise<Label[]> {
  if (ids.length === 0 || !context.modelClient.author()) return [];
  const passages = await context.read.material(ids);
  const answers = (await context.modelClient.ask((model) => label(model, categories, passages.map(shown)))) ?? [];
  return passages.flatMap(({ id }, at): Label | [] => {
    const answer = answers[at];
    if (answer === undefined) return [];
    return { id, basis, by: 'MODEL', categoryIds: answer === null ? [] : [(categories[answer] as Category).id] };
  });
}

async function examplesOf(context: PassContext, labels: Label[]): Promise<(Example & Label)[]> {
  const used = labels.slice(0, MOST_EXAMPLES);
  const vectors = await context.read.vectors(
    used.map(({ id }) => id),
    'passages',
  );
  return used.flatMap((one) => {
    const vector = vectors.get(one.id);
    return vector ? { ...one, vector } : [];
  });
}

/** A person's labels come first, so they are never the ones left out. */
async function train(
  context: PassContext,
  categories: Category[],
  labels: Label[],
): Promise<(vector: Float32Array) => Guess> {
  const examples = await examplesOf(context, labels);
  const described = await context.engine.vectors.embedder.embed(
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
