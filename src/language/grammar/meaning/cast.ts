import type { EntityType } from '../../../domain/entities/entity.ts';
import type { Mention } from '../../../domain/facts/reading.ts';
import { HONORIFICS } from '../../vocabulary/people.ts';
import type { Token } from '../words/token.ts';
import { isShortFor, isVariant, withoutHonorific } from './name-forms.ts';
import { newReferent, type Referent, wordsOf } from './referent.ts';

const NEAR_TYPES: ReadonlySet<EntityType> = new Set(['PROJECT', 'THING', 'CONCEPT']);

/** Everyone and everything that has been named so far: in the topic, the passages before, and this one. */
export class Cast {
  readonly topic?: Referent;
  readonly #byName = new Map<string, Referent>();
  readonly #byWord = new Map<string, Referent[]>();
  readonly #byToken = new Map<Token, Referent>();
  #mentioned = new Set<Referent>();
  #source: Mention['namedIn'] = 'TOPIC';

  constructor(topic: string | undefined) {
    if (topic?.trim()) this.topic = this.#add(newReferent(topic.trim()));
  }

  /** What was learnt about names in the passage before is that passage's to report. */
  startPassage(source: Mention['namedIn']): void {
    for (const { mention } of this.#mentioned) {
      Object.assign(mention, { aliases: [], shortNames: [] });
      delete mention.key;
    }
    this.#mentioned = new Set();
    this.#byToken.clear();
    this.#source = source;
  }

  mentions(): Mention[] {
    return [...this.#mentioned].map(({ mention }) => mention);
  }

  mention(referent: Referent): Mention {
    this.#mentioned.add(referent);
    return referent.mention;
  }

  /** Who a name stands for. `placed` says that it follows "in" or the like, where it is no surname. */
  named(token: Token, placed: boolean = false): Referent {
    const referent = this.#byToken.get(token) ?? this.#lookUp(token, placed);
    this.#byToken.set(token, referent);
    if (!token.doubtful) this.mention(referent);
    return referent;
  }

  /** Something that is called by a common noun. */
  common(name: string, type: EntityType): Referent {
    return this.#written(name) ?? this.#add(newReferent(name, type));
  }

  alias(referent: Referent, alias: string): void {
    if (alias !== referent.mention.name) addTo(referent.mention.aliases, alias);
    const key = wordsOf(alias).join(' ');
    if (!this.#byName.has(key)) this.#byName.set(key, referent);
  }

  /** From here on the name in `token` stands for `referent`. */
  equate(token: Token, referent: Referent): void {
    this.#byToken.set(token, referent);
    this.alias(referent, token.text);
  }

  /** Records what the grammar shows something to be. If it is known to be something else, this is a namesake. */
  settle(referent: Referent, type: EntityType, known: boolean): Referent {
    const { mention } = referent;
    if (!mention.typeKnown && (known || mention.type === 'UNKNOWN')) Object.assign(mention, { type, typeKnown: known });
    if (!known || mention.type === type || (NEAR_TYPES.has(type) && NEAR_TYPES.has(mention.type))) return referent;
    const namesake = { words: referent.words, mention: { ...mention, type, aliases: [], shortNames: [] } };
    const earlier = [...this.#mentioned].find(
      (other) => other.mention.name === mention.name && other.mention.type === type,
    );
    this.#byName.set(referent.words.join(' '), earlier ?? namesake);
    this.mention(earlier ?? namesake);
    return earlier ?? namesake;
  }

  #lookUp(token: Token, placed: boolean): Referent {
    const name = withoutHonorific(token.text);
    const written = this.#written(name);
    if (written) return written;
    if (this.topic && isVariant(token, wordsOf(name), this.topic, this.#byName.size === 1)) {
      this.alias(this.topic, name);
      return this.topic;
    }
    const fuller = placed ? undefined : this.#fuller(wordsOf(name));
    if (fuller) addTo(fuller.mention.shortNames, name);
    if (fuller && fuller === this.topic && fuller.words.at(-1) === name.toLowerCase()) fuller.isNotable = true;
    return fuller ?? this.#add(newReferent(name, name === token.text ? undefined : 'PERSON'));
  }

  #written(name: string): Referent | undefined {
    const key = wordsOf(name).join(' ');
    const referent = this.#byName.get(key) ?? this.#byName.get(`the ${key}`);
    if (!referent) return undefined;
    const { mention, words } = referent;
    if (words.join(' ') !== key) addTo(mention.aliases, name);
    else if (!this.#source && mention.namedIn) {
      mention.name = name;
      delete mention.namedIn;
    }
    return referent;
  }

  #add(referent: Referent): Referent {
    const { mention, words } = referent;
    if (this.#source) mention.namedIn = this.#source;
    this.#byName.set(words.join(' '), referent);
    for (const word of new Set(words)) this.#byWord.set(word, [...(this.#byWord.get(word) ?? []).slice(-8), referent]);
    return referent;
  }

  /** The one person whose name begins or ends with these words. In a biography a shared surname means its subject. */
  #fuller(name: string[]): Referent | undefined {
    const word = name.find((part) => !HONORIFICS.has(part)) ?? '';
    const found = (this.#byWord.get(word) ?? []).filter((referent) => isShortFor(name, referent));
    return found.length === 1 ? found[0] : found.find((referent) => referent === this.topic);
  }
}

function addTo(names: string[], name: string): void {
  if (!names.includes(name)) names.push(name);
}
