import { chunk, memoize, once, uniq, zip } from 'es-toolkit';
import { ORDINARY } from '../../../src/domain/filter.ts';
import type { CorpusHead } from '../../../src/graph/corpus.ts';
import { heatsOf } from '../../../src/graph/liveliness.ts';
import { currentPassages } from '../../../src/graph/material.ts';
import { readTopics } from '../../../src/language/grammar/reader.ts';
import type { View } from '../../../src/memory/corpus/view.ts';
import type { Engine } from '../../../src/memory/engine.ts';
import { type Lexicon, type Material, proseOf } from '../../../src/memory/summaries/material.ts';
import { derivedShelfOf } from '../../../src/vectors/store.ts';
import { Skip } from './endings.ts';

const HEATS_AT_ONCE = 1_000;
/** The heat of a large group is judged by this many of its passages. */
const FELT = 32;

/** How a pass reads its space. Instructions and tool output are no part of it. */
export class Reader {
  readonly #engine: Engine;
  readonly #space: string;
  readonly #head: CorpusHead;
  readonly #giveWay: () => Promise<void>;

  constructor(engine: Engine, space: string, head: CorpusHead, giveWay: () => Promise<void>) {
    [this.#engine, this.#space, this.#head, this.#giveWay] = [engine, space, head, giveWay];
  }

  readonly view: () => Promise<View> = once(async () => {
    const { corpora } = this.#engine;
    let opened = await corpora.open(this.#space, this.#head);
    if (!opened.corpus) opened = await corpora.settled().then(() => corpora.open(this.#space, this.#head));
    if (!opened.corpus) throw new Skip(`It needs the space in memory. ${opened.reason}`);
    return opened.corpus.view(ORDINARY);
  });

  readonly lexicon: () => Promise<Lexicon> = once(async () => {
    const view = await this.view();
    // One is added, or in a small space the very subject would count for nothing.
    const rarity = memoize((term: string) => 1 + view.rarity(view.rowsHolding([term]).length));
    return { rarity, speakers: [...view.speakers.keys()] };
  });

  /** In the order of `ids`, less those that have been replaced. */
  async material(ids: string[]): Promise<Material[]> {
    const rows = await currentPassages(this.#engine.graph, this.#space, ids);
    const unread = rows.filter(({ topics }) => !topics);
    const read = unread.length > 0 ? await readTopics(unread.map(({ memory }) => proseOf(memory))) : [];
    for (const [row, topics] of zip(unread, read)) row.topics = topics;
    const byId = new Map(rows.map(({ memory, topics = [] }) => [memory.id, { ...memory, topics }]));
    return ids.flatMap((id) => byId.get(id) ?? []);
  }

  /** By the hottest of each one's passages. Equals keep their order. */
  async hottestFirst<Item>(items: Item[], passageIdsOf: (item: Item) => string[]): Promise<Item[]> {
    const { graph, clock } = this.#engine;
    const felt = new Map(items.map((item) => [item, passageIdsOf(item).slice(-FELT)]));
    const heats = new Map<string, number>();
    const now = clock.now();
    for (const ids of chunk(uniq([...felt.values()].flat()), HEATS_AT_ONCE)) {
      for (const [id, heat] of await heatsOf(graph, this.#space, ids, now)) heats.set(id, heat);
      await this.#giveWay();
    }
    return Array.from(felt, ([item, ids]) => ({ item, heat: Math.max(0, ...ids.map((id) => heats.get(id) ?? 0)) }))
      .sort((a, b) => b.heat - a.heat)
      .map(({ item }) => item);
  }

  /** By id, for those that have one yet. */
  async vectors(ids: string[], shelf: 'passages' | 'derived'): Promise<Map<string, Float32Array>> {
    const { vectors } = this.#engine;
    const space = shelf === 'derived' ? derivedShelfOf(this.#space) : this.#space;
    const stored =
      ids.length > 0 ? await vectors.use(({ name }) => vectors.store.get({ collection: name, space }, ids)) : [];
    return new Map(stored.map(({ id, vector }) => [id, vector]));
  }
}
