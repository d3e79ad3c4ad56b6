import { delay } from 'es-toolkit';
import { Random } from '../eval/random.ts';
import type { Calls } from './calls.ts';

/** UNSURE is for a write with no key whose answer was lost, and which can't be repeated. */
export type Fate = 'STORED' | 'REPLACED' | 'UNSURE' | 'ERASED';

/** What the clients were told. Each sentence is about a person who is in no other, whose surname marks it. */
export interface Ledger {
  fates: Map<string, Fate>;
  /** Marks that a recall showed after their erasure was acknowledged. */
  seenAgain: string[];
  dreams: number;
}

interface Note {
  space: string;
  key: string;
  /** One for each version, the latest last. */
  marks: string[];
}

const SPACES = ['ash', 'birch'];
export const MARK: RegExp = /zq[a-z]{10}/gi;
const CLIENTS = 4;
const REMEMBER = 'mutation ($documents: [DocumentInput!]!) { remember(documents: $documents) { outcome } }';
const ERASE = 'mutation ($keys: [String!]) { erase(documentKeys: $keys) { documents } }';
const ERASE_SPACE = 'mutation ($name: String!) { eraseSpace(name: $name) }';
const RECALL = `query ($query: String!) {
  recall(input: { query: $query, filter: { kinds: [PASSAGE, SUMMARY, PROPOSITION, ANSWER], states: [ACTIVE, SUPERSEDED] } }) { context }
}`;

/** Writes, erases and dreams from several clients at once, until it is told to stop. */
export async function runWorkload(calls: Calls, seed: string, stop: AbortSignal): Promise<Ledger> {
  const ledger: Ledger = { fates: new Map(), seenAgain: [], dreams: 0 };
  const clients = Array.from(
    { length: CLIENTS },
    (_, number) => new Client(calls, ledger, `${seed} ${number}`, number),
  );
  await Promise.all(clients.map((client) => client.run(stop)));
  return ledger;
}

class Client {
  readonly #calls: Calls;
  readonly #ledger: Ledger;
  readonly #random: Random;
  readonly #ownSpace: string;
  readonly #notes: Note[] = [];
  #marksInOwnSpace: string[] = [];

  constructor(calls: Calls, ledger: Ledger, seed: string, number: number) {
    this.#calls = calls;
    this.#ledger = ledger;
    this.#random = new Random(seed);
    this.#ownSpace = `scratch-${number}`;
  }

  async run(stop: AbortSignal): Promise<void> {
    const [note, turn, erase] = [this.#writeNote, this.#appendTurn, this.#eraseNote];
    const deeds = [
      note,
      note,
      note,
      turn,
      turn,
      erase,
      erase,
      this.#rewriteNote,
      this.#writeWithoutKey,
      this.#useOwnSpace,
      this.#dream,
    ];
    while (!stop.aborted) {
      for (const deed of this.#random.shuffled(deeds)) {
        if (stop.aborted) return;
        await deed.call(this, this.#random.pick(SPACES));
        await delay(this.#random.between(0, 400));
      }
    }
  }

  async #writeNote(space: string): Promise<void> {
    const mark = this.#newMark();
    await this.#store(space, mark, { key: mark, text: this.#storyOf(mark) });
    this.#notes.push({ space, key: mark, marks: [mark] });
  }

  async #rewriteNote(): Promise<void> {
    if (this.#notes.length === 0) return;
    const { space, key, marks } = this.#random.pick(this.#notes);
    const mark = this.#newMark();
    await this.#store(space, mark, { key, text: this.#storyOf(mark) });
    this.#settle(marks, 'REPLACED');
    marks.push(mark);
  }

  /** All clients append to one conversation. */
  async #appendTurn(space: string): Promise<void> {
    const mark = this.#newMark();
    await this.#store(space, mark, { key: 'chat', turns: [{ key: mark, speaker: 'Sefa', text: this.#storyOf(mark) }] });
  }

  async #writeWithoutKey(space: string): Promise<void> {
    const mark = this.#newMark();
    const answer = await this.#calls.once(space, REMEMBER, { documents: [{ text: this.#storyOf(mark) }] });
    this.#settle([mark], answer ? 'STORED' : 'UNSURE');
  }

  async #eraseNote(): Promise<void> {
    const [note] = this.#notes.splice(this.#random.between(0, this.#notes.length - 1), 1);
    if (!note) return;
    await this.#calls.surely(note.space, ERASE, { keys: [note.key] });
    this.#settle(note.marks, 'ERASED');
    const answer = await this.#calls.once<{ recall: { context: string } }>(note.space, RECALL, {
      query: note.marks.join(' '),
    });
    this.#ledger.seenAgain.push(...note.marks.filter((mark) => answer?.recall.context.includes(mark)));
  }

  async #useOwnSpace(): Promise<void> {
    const space = this.#ownSpace;
    if (this.#marksInOwnSpace.length >= 2) {
      await this.#calls.surely(space, ERASE_SPACE, { name: space });
      this.#settle(this.#marksInOwnSpace, 'ERASED');
      this.#marksInOwnSpace = [];
    }
    const mark = this.#newMark();
    await this.#store(space, mark, { key: mark, text: this.#storyOf(mark) });
    this.#marksInOwnSpace.push(mark);
    await this.#dream(space);
  }

  async #dream(space: string): Promise<void> {
    if (await this.#calls.once(space, 'mutation { startDream { id } }')) this.#ledger.dreams++;
  }

  async #store(space: string, mark: string, document: object): Promise<void> {
    await this.#calls.surely(space, REMEMBER, { documents: [document] });
    this.#settle([mark], 'STORED');
  }

  #settle(marks: string[], fate: Fate): void {
    for (const mark of marks) this.#ledger.fates.set(mark, fate);
  }

  #newMark(): string {
    return `Zq${String.fromCharCode(...Array.from({ length: 10 }, () => this.#random.between(97, 122)))}`;
  }

  /** It has one fact, and enough sentences for a summary. */
  #storyOf(mark: string): string {
    const town = this.#random.pick(['Oban', 'Turku', 'Riga', 'Porto']);
    const thing = this.#random.pick(['kiln', 'skiff', 'orchard', 'violin']);
    return `Oriel ${mark} moved to ${town} in ${this.#random.between(1990, 2020)}. The ${thing} needed repairs that winter. We paid for the ${thing} in the spring.`;
  }
}
