import { difference, isEqual, sumBy } from 'es-toolkit';
import { type Memory, stateAt } from '../../domain/memory.ts';
import { whoSaid } from '../../domain/passages/assemble.ts';
import { placeOf } from '../../domain/passages/wording.ts';
import { shorten } from '../../domain/text/shorten.ts';
import { type Phrasing, phrasingOf, saysAllOf } from '../../language/repeats.ts';
import { BRIEF_MARK, type Citation, costOf, writeCitation } from '../../memory/citations.ts';

export interface Offer extends Pick<Citation, 'memory' | 'marks'> {
  rank: number;
  /** It replies to another hit, so the same words elsewhere may mean something else. */
  isReply: boolean;
}

interface Chosen extends Offer, Citation {
  phrasing: Phrasing;
  /** The hits that say the same, and are cited only if there is room to spare. */
  uncited: Memory[];
}

const SHORTEST_TEXT = 20;
/** A reply of more words, such as a pasted paragraph, stands on its own. */
const LONGEST_BARE_REPLY = 8;

/** The hits that fit a budget, each thing said once. They are offered best first. */
export class Selection {
  entries: Chosen[] = [];
  #left: number;
  readonly #knownAt: number;

  constructor(budget: number, knownAt: number) {
    this.#left = budget;
    this.#knownAt = knownAt;
  }

  offer(candidate: Offer): boolean {
    const { text } = candidate.memory;
    const offered: Chosen = { ...candidate, text, phrasing: phrasingOf(text), alsoIn: [], uncited: [] };
    const fuller = this.entries.find((entry) => this.#covers(entry, offered));
    if (fuller) return this.#swap([fuller], standingFor(fuller, [offered]));
    const covered = this.entries.filter((entry) => this.#covers(offered, entry));
    return this.#swap(covered, standingFor(offered, covered));
  }

  /** As much of its start as fits. It is never shown without a mark that it needs. */
  offerShortened(candidate: Offer): void {
    const { memory, marks } = candidate;
    for (const shown of marks.length > 0 ? [marks, [BRIEF_MARK]] : [marks]) {
      let { length } = memory.text;
      do {
        const text = shorten(memory.text, length);
        const entry = { ...candidate, text, marks: shown, phrasing: phrasingOf(text), alsoIn: [], uncited: [] };
        if (this.#swap([], entry)) return;
        length = Math.floor(length * 0.9);
      } while (length >= SHORTEST_TEXT);
    }
  }

  /** Spends what no other hit could use. */
  citeRepeats(): void {
    for (let entry of this.entries) {
      for (const repeat of entry.uncited) {
        const citing = { ...entry, alsoIn: [...entry.alsoIn, repeat], uncited: entry.uncited.slice(1) };
        if (!this.#swap([entry], citing)) break;
        entry = citing;
      }
    }
  }

  #covers(whole: Chosen, part: Chosen): boolean {
    return (
      whoSaid(whole.memory) === whoSaid(part.memory) &&
      whole.memory.role === part.memory.role &&
      whole.memory.kind === part.memory.kind &&
      stateAt(whole.memory, this.#knownAt) === stateAt(part.memory, this.#knownAt) &&
      !(part.isReply && part.phrasing.words.length <= LONGEST_BARE_REPLY) &&
      isEqual(whole.marks, part.marks) &&
      saysAllOf(whole.phrasing, part.phrasing)
    );
  }

  #swap(going: Chosen[], coming: Chosen): boolean {
    const cost = (entry: Citation): number => costOf(writeCitation(entry, this.#knownAt));
    const left = this.#left + sumBy(going, cost) - cost(coming);
    if (left < 0) return false;
    this.#left = left;
    this.entries = [...difference(this.entries, going), coming].sort((a, b) => a.rank - b.rank);
    return true;
  }
}

/** Under another title the same words may be about something else, so such a repeat is always cited. */
function standingFor(entry: Chosen, others: Chosen[]): Chosen {
  const [alsoIn, uncited] = [[...entry.alsoIn], [...entry.uncited]];
  const places = new Set(['', ...[entry.memory, ...alsoIn].map(placeOf)]);
  for (const repeat of others.flatMap((other) => [other.memory, ...other.alsoIn, ...other.uncited])) {
    (places.has(placeOf(repeat)) ? uncited : alsoIn).push(repeat);
    places.add(placeOf(repeat));
  }
  return { ...entry, alsoIn, uncited, rank: Math.min(entry.rank, ...others.map(({ rank }) => rank)) };
}
