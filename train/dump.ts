import { sortBy } from 'es-toolkit';
import { SetupError } from '../src/domain/errors.ts';
import { memoriesWithFacets } from '../src/graph/memories.ts';
import type { Entry } from '../src/memory/corpus/entry.ts';
import type { Engine } from '../src/memory/engine.ts';
import { gather, type Retrieved } from '../src/recall/candidates/candidates.ts';
import { beginSearch, type Search } from '../src/recall/candidates/search.ts';
import type { Feature, Features } from '../src/recall/features/feature.ts';
import { featuresFor } from '../src/recall/features/features.ts';
import { type RecallInput, readQuestion } from '../src/recall/question/question.ts';
import { columnOf, type List } from './fit/ranker.ts';
import type { Asked } from './questions.ts';

export interface Gathered extends Asked {
  search: Search;
  retrieved: Retrieved;
  /** By passage, the suite's key of its turn or text. */
  keys: Map<string, string>;
}

type Settings = Pick<RecallInput, 'effort' | 'signals'>;

/** As the evaluation asks. */
const LIMIT = 20;
/** When a question that has no date is asked. Today's would make the weights depend on the day. */
const UNDATED = Date.UTC(2025, 0, 1);
const ATTEMPTS = 3;

const lacking = ({ search }: Pick<Gathered, 'search'>): string | undefined =>
  [...search.notices, ...search.meaning.notices].find((notice) =>
    /left out|unavailable|not checked|^Only/.test(notice),
  );

/** Weights that were fitted without a signal would be wrong for it. */
export function checkWhole(one: Gathered): void {
  if (lacking(one)) throw new SetupError(`A signal didn't run in ${one.suite}. ${lacking(one)}`);
}

/** Runs recalls as far as their candidates. */
export class Dump {
  readonly #engine: Engine;
  readonly #keys = new Map<string, Map<string, string>>();

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  async gather(questions: Asked[], settings: Settings): Promise<Gathered[]> {
    const { corpora, projections } = this.#engine;
    const all: Gathered[] = [];
    for (const asked of questions) {
      let one = await this.#gatherOne(asked, settings);
      for (let attempt = 1; attempt < ATTEMPTS && lacking(one); attempt++) {
        await Promise.all([corpora.settled(), projections.settled()]);
        one = await this.#gatherOne(asked, settings);
      }
      checkWhole(one);
      all.push(one);
    }
    return all;
  }

  async #gatherOne(asked: Asked, settings: Settings): Promise<Gathered> {
    const { space, question } = asked;
    const { text, task, at, timeZone, validAt } = question;
    const input = { query: text, task, now: at, timeZone, validAt, limit: LIMIT, tokenBudget: 1, track: false };
    const search = await beginSearch(this.#engine, readQuestion(space, { ...input, ...settings }, UNDATED));
    if (!search) throw new SetupError(`The space ${space} isn't stored.`);
    return { ...asked, search, retrieved: await gather(search), keys: await this.#keysIn(space, search.view.entries) };
  }

  async #keysIn(space: string, entries: readonly Entry[]): Promise<Map<string, string>> {
    const keys = this.#keys.get(space) ?? new Map<string, string>();
    this.#keys.set(space, keys);
    const ids = entries.flatMap(({ id }) => (keys.has(id) ? [] : id));
    for (const { memory, facets } of await memoriesWithFacets(this.#engine.graph, space, ids))
      keys.set(memory.id, memory.turnKey ?? (facets.documentKey as string));
    return keys;
  }
}

/** The values of some features for each candidate, in an order that doesn't depend on ids, which are random. */
export function listOf(
  { suite, question, retrieved, keys }: Gathered,
  features: Features,
  offsetOf: (entry: Entry) => number = () => 0,
): List {
  const names = Object.keys(features);
  const applied = featuresFor(retrieved, features).map((one) => ({ ...one, place: names.indexOf(one.name) }));
  const itemOf = ({ id }: Entry): string => keys.get(id) as string;
  const rows = sortBy(retrieved.candidates, [itemOf, 'position']).map((entry) => {
    const [columns, values]: [number[], number[]] = [[], []];
    for (const { name, place, value: of } of applied) {
      const value = Number(of(entry));
      if (!(value >= 0)) throw new SetupError(`The feature ${name} gave ${value}. Values are from 0 to about 1.`);
      if (value === 0) continue;
      columns.push(columnOf(place, features[name] as Feature, entry));
      values.push(value);
    }
    const row = { columns: Uint16Array.from(columns), values: Float32Array.from(values), offset: offsetOf(entry) };
    return { ...row, item: itemOf(entry) };
  });
  return { suite, question, rows };
}
