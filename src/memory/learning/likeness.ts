import { isSubset, sumBy } from 'es-toolkit';
import { formsOf } from '../../language/irregular-forms.ts';
import { namesWrittenIn } from '../../language/names.ts';
import { queryTerms } from '../../language/terms.ts';
import type { Thesaurus } from '../../language/thesaurus.ts';
import { emphasise } from '../corpus/emphasis.ts';
import type { WeightedTerm } from '../corpus/matches.ts';
import { speakersNamed } from '../corpus/speakers.ts';
import type { View } from '../corpus/view.ts';

interface Reading {
  /** The terms of its names and numbers. */
  particulars: string[];
  own: string[];
  terms: WeightedTerm[];
  /** By term, how much of it the wording has: all, or for a related one, a part. */
  held: Map<string, number>;
}

/** In cosines: up to the first a related word counts for nothing, and from the second in full. */
const RELATEDNESS = { none: 0.4, full: 0.8 };

/** Compares wordings by their words, in which what is rare in the space counts most. It needs no embedder. */
export class Likeness {
  readonly #view: View;
  readonly #thesaurus: Thesaurus;
  readonly #readings = new Map<string, Reading>();
  readonly #rarities = new Map<string, number>();

  constructor(view: View, thesaurus: Thesaurus) {
    this.#view = view;
    this.#thesaurus = thesaurus;
  }

  /** From 0 to 1: the geometric mean of how much of each the other holds. */
  between(one: string, other: string): number {
    if (this.clash(one, other)) return 0;
    const [a, b] = [this.#read(one), this.#read(other)];
    return Math.sqrt(this.#shareIn(a, b) * this.#shareIn(b, a));
  }

  /** Each has a name or a number that the other lacks. The same about another person, month or invoice is another question. */
  clash(one: string, other: string): boolean {
    const [a, b] = [this.#read(one), this.#read(other)];
    return !isSubset(b.own, a.particulars) && !isSubset(a.own, b.particulars);
  }

  /** A wording's terms, with those that only frame it played down. */
  termsOf(wording: string): WeightedTerm[] {
    return this.#read(wording).terms;
  }

  #shareIn({ terms }: Reading, { held }: Reading): number {
    const mass = ({ term, weight }: WeightedTerm): number => weight * this.#rarityOf(term);
    return sumBy(terms, (one) => mass(one) * (held.get(one.term) ?? 0)) / (sumBy(terms, mass) || 1);
  }

  #rarityOf(term: string): number {
    const rarity = this.#rarities.get(term) ?? this.#view.rarity(this.#view.rowsHolding([term]).length);
    this.#rarities.set(term, rarity);
    return rarity;
  }

  #read(wording: string): Reading {
    const known = this.#readings.get(wording);
    if (known) return known;
    const own = queryTerms(wording);
    const speakers = speakersNamed(this.#view, own);
    const held = new Map<string, number>();
    for (const { term, cosine } of own.flatMap(this.#thesaurus)) {
      const relatedness = Math.min(1, (cosine - RELATEDNESS.none) / (RELATEDNESS.full - RELATEDNESS.none));
      if (relatedness > (held.get(term) ?? 0)) held.set(term, relatedness);
    }
    for (const form of own.flatMap(formsOf)) held.set(form, 1);
    const terms = emphasise(this.#view, own, { speakers, dateWords: [], request: false });
    const names = [...namesWrittenIn(wording), ...speakers.values()].flat();
    const particulars = own.filter((term) => names.includes(term) || /\d/.test(term));
    const reading = { particulars, own, terms, held };
    this.#readings.set(wording, reading);
    return reading;
  }
}
