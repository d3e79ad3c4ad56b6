import { addScaled, toUnitLength } from '../src/domain/vector.ts';
import type { Embedder } from '../src/models/embedder.ts';

const PEOPLE = 'Ilvane Pell Sefa Brannoch Benvinda Marrow Osric Tamsin Yusuf Keiko'.split(' ');
const DEEDS = 'buy sell repair paint borrow lose photograph clean order describe insure measure'.split(' ');
const THINGS =
  'skiff kiln violin laptop passport greenhouse bicycle invoice telescope beehive database sofa recipe contract tractor'.split(
    ' ',
  );
const PLACES = 'harbour office hospital library airport market school farm museum station'.split(' ');

/** Seeded, so that every run has the same data. */
export class Corpus {
  #state = 1;

  /** Lehmer's generator, from 0 to 1. */
  random(): number {
    this.#state = (this.#state * 48_271) % 2_147_483_647;
    return this.#state / 2_147_483_647;
  }

  pick<Item>(items: Item[]): Item {
    return items[Math.floor(this.random() * items.length)] as Item;
  }

  statement(): string {
    return `${this.pick(PEOPLE)} went to the ${this.pick(PLACES)} to ${this.pick(DEEDS)} a ${this.pick(THINGS)}.`;
  }

  question(): string {
    return `When did ${this.pick(PEOPLE)} ${this.pick(DEEDS)} the ${this.pick(THINGS)} at the ${this.pick(PLACES)}?`;
  }

  /** Embedding each would take minutes, so each is a blend of three real embeddings, as a passage is of its sentences. */
  async vectors(embedder: Embedder, count: number): Promise<Float32Array[]> {
    const sentences = await embedder.embed(Array.from({ length: 3_000 }, () => this.statement()));
    return Array.from({ length: count }, () => {
      const blend = this.pick(sentences).slice();
      addScaled(blend, this.pick(sentences), this.random());
      addScaled(blend, this.pick(sentences), this.random());
      return toUnitLength(blend);
    });
  }
}
