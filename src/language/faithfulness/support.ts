import { difference, windowed } from 'es-toolkit';
import { find } from '../claims/find.ts';
import { isInScriptOf } from '../claims/script.ts';
import type { Days } from '../dates/calendar.ts';
import { indexTerms } from '../terms.ts';
import { contentOf } from './content.ts';
import { daysTold, dayWritten, isTrueOf, readDates, yearOf } from './dates.ts';
import { namesOf, numbersOf } from './particulars.ts';
import type { Shown } from './shown.ts';

interface Material {
  sources: Shown[];
  /** Undated text, such as a title. */
  notes?: string[];
  /** Text that supports names and nothing else. */
  naming?: Shown[];
  /** The prompt's own words, which a reply mustn't hand back. */
  instructions: string;
}

/** So many words in a row don't recur by chance. */
const ECHO_WORDS = 5;
/** As often a pronoun as a count. */
const ONE = /(?<!-)\bone\b/gi;

function runsOf(text: string): string[] {
  return windowed(indexTerms(text), ECHO_WORDS).map((run) => run.join(' '));
}

/** What some material supports. It compares words, so it catches inventions, but not a wrong use of true words. */
export class SupportCheck {
  readonly #text: string;
  readonly #latest: string;
  readonly #speakers: string[];
  readonly #content: Set<string>;
  readonly #names: Set<string>;
  readonly #numbers: Set<string>;
  readonly #days: Days[];
  readonly #echoes: Set<string>;

  constructor({ sources, notes = [], naming = [], instructions }: Material) {
    this.#latest =
      sources
        .map(({ date }) => date)
        .sort()
        .at(-1) ?? '';
    const all = [...sources, ...notes.map((text) => ({ text, date: this.#latest }))];
    const speakers = [...sources, ...naming].map(({ speaker }) => speaker ?? '').join('\n');
    const named = [speakers, ...naming.flatMap(({ text }) => namesOf(text))].join('\n');
    const text = all.map((shown) => shown.text).join('\n');
    this.#text = `${text}\n${named}`;
    this.#speakers = contentOf(speakers);
    this.#content = new Set(contentOf(text));
    this.#names = new Set(contentOf(named));
    this.#days = [...all.flatMap(daysTold), ...sources.map(dayWritten)];
    this.#numbers = new Set([...numbersOf(`${text}\n${speakers}`), ...this.#days.map(yearOf)]);
    this.#echoes = new Set(difference(runsOf(instructions), runsOf(text)));
  }

  /** It invents nothing, and at least `share` of its content is in the material. */
  supports(text: string, share: number): boolean {
    return this.inventsNothing(text) && this.shareOf(text) >= share;
  }

  /** No name, number, date or script that the material lacks, and no echo of the instructions. */
  inventsNothing(text: string): boolean {
    const { dates, rest } = readDates({ text, date: this.#latest });
    const isKnown = (claimed: Days): boolean => this.#days.some((known) => isTrueOf(claimed, known));
    return (
      isInScriptOf(this.#text, text) &&
      !runsOf(text).some((run) => this.#echoes.has(run)) &&
      dates.every(({ words, possible }) => possible.some(isKnown) || find(words, this.#text).length > 0) &&
      numbersOf(rest.replace(ONE, '')).every((number) => this.#numbers.has(number)) &&
      contentOf(namesOf(rest).join(' ')).every((term) => this.#content.has(term) || this.#names.has(term))
    );
  }

  namesSpeaker(text: string): boolean {
    return contentOf(text).some((term) => this.#speakers.includes(term));
  }

  /** Dates and speakers are left out, as any sentence could be about them. A bare date counts as shared. */
  shareOf(text: string): number {
    const { dates, rest } = readDates({ text, date: this.#latest });
    const isOnlyNamed = (term: string): boolean =>
      this.#speakers.includes(term) || (this.#names.has(term) && !this.#content.has(term));
    const content = contentOf(rest).filter((term) => !isOnlyNamed(term));
    if (content.length === 0) return dates.length > 0 ? 1 : 0;
    return content.filter((term) => this.#content.has(term)).length / content.length;
  }
}
