import type { ChatLine } from '../syntax/chat-lines.ts';
import type { Sentence } from '../syntax/parse.ts';
import type { Noun } from '../syntax/phrase.ts';
import { isInDictionary } from '../words/tagger.ts';
import type { Token } from '../words/token.ts';
import { GENDERS } from './antecedents.ts';
import type { Cast } from './cast.ts';
import { looksPersonal, type Party, type Referent, typeOfNoun } from './referent.ts';

/** Keeps track of who "I" is, and of whom a sentence with no subject is about. */
export class Voices {
  /** After a label or a mail header it is whom that names, or nobody that we can be sure of. */
  speaking: Party[] = [];
  /** The person whom the heading or the lead-in names. */
  heading?: Referent;
  /** A heading or the last subject is someone else, so a missing subject needn't be "I". */
  isElsewhere = false;
  readonly #cast: Cast;
  #sender?: Party[];
  #message?: { line: ChatLine; by: Party[] };
  #lastSubjectIsOther = false;

  constructor(cast: Cast) {
    this.#cast = cast;
  }

  /** A message may run on from the passage before, or have ended there. */
  startPassage(goesOn: boolean): void {
    this.#sender &&= [];
    if (this.#message?.line.by === 'OWNER' || !goesOn) this.#message = undefined;
    else if (this.#message) this.#message.by = [];
    this.#lastSubjectIsOther = false;
  }

  enter({ tokens, clauses, under, message }: Sentence): void {
    const [label, colon, sender] = tokens;
    const isLabelled = colon?.word === ':';
    if (isLabelled && label?.word === 'from') this.#sender = this.#people(sender);
    if (message && message !== this.#message?.line) {
      const by = { OWNER: ['SPEAKER' as const], LABEL: isLabelled ? this.#people(label) : [], OTHER: [] };
      this.#message = { line: message, by: by[message.by] };
    }
    const isTranscript = isLabelled && label?.tag === 'NAME' && /\p{Ll}/u.test(label.text) && message?.by !== 'OWNER';
    this.speaking = isTranscript ? this.#people(label) : (this.#message?.by ?? this.#sender ?? ['SPEAKER']);

    const named = under.flatMap((name) => this.#people(name));
    this.heading = under.length === 1 ? named[0] : undefined;
    this.isElsewhere =
      this.#lastSubjectIsOther || under.some((name) => !name.doubtful && !isPlainWords(name)) || named.length > 0;
    const subjects = clauses.flatMap(({ source, subjects: own }) => (source === 'own' ? own : []));
    if (subjects.length > 0) this.#lastSubjectIsOther = isOther(subjects.at(-1) as Noun);
  }

  #people(name: Token | undefined): Referent[] {
    return name?.tag === 'NAME' ? [this.#cast.named(name)].filter(looksPersonal) : [];
  }
}

/** As in the heading "Work History". */
function isPlainWords({ word }: Token): boolean {
  return word.split(' ').every(isInDictionary);
}

function isOther({ name, head, category }: Noun): boolean {
  return name !== undefined || GENDERS.has(head.word) || typeOfNoun(category?.lemma) === 'PERSON';
}
