import { minBy } from 'es-toolkit';
import { inTimeOrder, type Opening } from './marks.ts';
import { between, first, firstIndex } from './search.ts';

/** Something that only one triple can hold at a time, such as a person's home. */
export interface Slot {
  key: string;
  /** What is marked "also" stays out of it. */
  shareable: boolean;
}

export interface Contender {
  slots: Slot[];
  openings: Opening[];
}

interface Entry {
  at: number;
  opening: Opening;
  owner: Contender;
  /** The next entry of another owner, so that a fact repeated many times is passed in one step. */
  nextRival: number;
}

/** The openings that compete for each slot, in time order. */
export class Rivals {
  readonly #entries = new Map<string, Entry[]>();

  constructor(contenders: Contender[], counts: (opening: Opening) => boolean = () => true) {
    for (const owner of contenders) {
      for (const opening of owner.openings.filter(counts)) {
        for (const { key } of slotsOf(owner, opening)) {
          const entries = this.#entries.get(key) ?? [];
          entries.push({ at: opening.at, opening, owner, nextRival: 0 });
          this.#entries.set(key, entries);
        }
      }
    }
    for (const entries of this.#entries.values()) {
      entries.sort((a, b) => inTimeOrder(a.opening, b.opening));
      for (let index = entries.length - 1; index >= 0; index--) {
        const [entry, next] = [entries[index] as Entry, entries[index + 1]];
        entry.nextRival = next?.owner === entry.owner ? next.nextRival : index + 1;
      }
    }
  }

  /** The rivals of an opening from one time up to and including another. */
  *between(owner: Contender, opening: Opening, from: number, to: number): Generator<Opening> {
    for (const { key } of slotsOf(owner, opening))
      for (const entry of between(this.#entries.get(key) ?? [], from, to))
        if (entry.owner !== owner) yield entry.opening;
  }

  /** The first rival that certainly opens later. */
  after(owner: Contender, opening: Opening): Opening | undefined {
    const firsts = slotsOf(owner, opening).flatMap(({ key }) => {
      const entries = this.#entries.get(key) ?? [];
      const entry = entries[firstIndex(entries, ({ at }) => at > opening.latest)];
      return (entry?.owner === owner ? entries[entry.nextRival] : entry)?.opening ?? [];
    });
    return minBy(firsts, ({ at }) => at);
  }
}

export function slotsOf({ slots }: Contender, { also }: Opening): Slot[] {
  return also ? slots.filter(({ shareable }) => !shareable) : slots;
}

/** "Moved in 2021" comes after a mention of the old home in March of that year. */
export function moveStartsPastSightings(contenders: Contender[]): void {
  const sightings = new Rivals(contenders, ({ stated }) => !stated);
  for (const contender of contenders) {
    for (const opening of contender.openings.filter(({ stated, end }) => stated && !end)) {
      for (const seen of sightings.between(contender, opening, opening.at, opening.latest - 1))
        if (seen.asserted || !opening.asserted) opening.at = Math.max(opening.at, seen.at + 1);
    }
    contender.openings.sort(inTimeOrder);
  }
}

/** When two rivals may have opened in either order, the dates don't settle which holds. */
export function disputeUnorderedStarts(contenders: Contender[], rivals: Rivals): void {
  for (const contender of contenders) {
    for (const opening of contender.openings) {
      const unordered = (): Iterable<Opening> => rivals.between(contender, opening, opening.at, opening.latest);
      if (!first(unordered())) continue;
      opening.disputed = true;
      for (const rival of unordered()) rival.disputed = true;
    }
  }
}
