import type { Excerpt } from '../../../domain/facts/reading.ts';
import { PLACING } from '../../vocabulary/things.ts';
import { wordSet } from '../../vocabulary/word-set.ts';
import type { Sentence } from '../syntax/parse.ts';
import type { Noun } from '../syntax/phrase.ts';
import { type Antecedent, couldBe, GENDERS, isAddressed, isPredicated, only, partnerBefore } from './antecedents.ts';
import { Cast } from './cast.ts';
import { type Gender, looksPersonal, type Party, type Referent, typeOfNoun } from './referent.ts';
import { Voices } from './voices.ts';

const FIRST_PERSON = wordSet('i me my we our myself');
const PLURAL = wordSet('they their');

const SENTENCES_IN_REACH = 3;

/** Keeps track of who is being talked about. */
export class Discourse {
  readonly cast: Cast;
  readonly voices: Voices;
  readonly #isProse: boolean;
  readonly #byAgent: boolean;
  /** The latest sentence comes first. */
  #sentences: Antecedent[][] = [];
  #resolved = new Map<Noun, Party[]>();

  constructor({ topic, speaker, byAgent = false }: Excerpt) {
    this.cast = new Cast(topic);
    this.voices = new Voices(this.cast);
    this.#isProse = speaker === undefined;
    this.#byAgent = byAgent;
  }

  /** Whom a biography is about. */
  get protagonist(): Referent | undefined {
    const { topic } = this.cast;
    return this.#isProse && topic && looksPersonal(topic) ? topic : undefined;
  }

  enter(sentence: Sentence): void {
    const { phrases, clauses } = sentence;
    this.voices.enter(sentence);
    this.#resolved = new Map();
    if (clauses.length === 0) return;
    const subjects = new Set(clauses.flatMap(({ source, subjects }) => (source === 'own' ? subjects : [])));
    const antecedents: Antecedent[] = [];
    this.#sentences = [antecedents, ...this.#sentences.slice(0, SENTENCES_IN_REACH)];
    phrases.forEach((noun, at) => {
      if (noun.kind !== 'noun') return;
      const isSubject = subjects.has(noun);
      if (!isSubject && isAddressed(phrases, at)) return;
      this.#readOwner(noun, partnerBefore(phrases, at), antecedents);
      const parties = this.partiesOf(noun);
      if (parties.length === 0 && !isPredicated(sentence, at)) antecedents.push({ noun, isSubject });
      for (const referent of parties) if (referent !== 'SPEAKER') antecedents.push({ noun, referent, isSubject });
    });
  }

  #readOwner({ owner }: Noun, partner: Noun | 'unclear' | undefined, antecedents: Antecedent[]): void {
    if (owner?.name && !this.#isOwner(owner))
      antecedents.push({ noun: owner, referent: this.cast.named(owner.name), isSubject: false });
    if (owner && partner) this.#resolved.set(owner, partner === 'unclear' ? [] : this.partiesOf(partner));
  }

  /** Who or what a noun phrase stands for, if that is anything with a name. */
  partiesOf(noun: Noun): Party[] {
    if (noun.members) return noun.members.flatMap((member) => this.partiesOf(member));
    if (this.#isOwner(noun)) return ['SPEAKER'];
    const name = noun.name ?? noun.apposed?.name;
    if (name) return [this.cast.named(name, PLACING.has(noun.governor ?? ''))];
    const parties = this.#resolved.get(noun) ?? this.#resolve(noun);
    this.#resolved.set(noun, parties);
    return parties;
  }

  #isOwner({ words, head, determiner = 'the', owner }: Noun): boolean {
    return this.#byAgent && head.word === 'user' && words.length === 1 && determiner === 'the' && !owner;
  }

  #resolve(noun: Noun): Party[] {
    const { word, tag } = noun.head;
    if (tag !== 'PRON') return noun.determiner === 'the' && noun.words.length === 1 ? this.#described(noun) : [];
    if (FIRST_PERSON.has(word)) return this.voices.speaking;
    if (PLURAL.has(word)) return this.#couple(noun);
    const gender = GENDERS.get(word);
    const referent = gender
      ? this.#person(noun, gender)
      : word === 'it' || word === 'its'
        ? this.#thing(noun)
        : undefined;
    if (referent && gender) referent.gender ??= gender;
    return referent ? [referent] : [];
  }

  /** The latest sentence that has anything which fits, and those of its antecedents that do. */
  #latest(pronoun: Noun, fits: (antecedent: Antecedent) => boolean): Antecedent[] {
    const earlier = this.#sentences.map((all, age) =>
      all.filter((one) => (age > 0 || one.noun.to <= pronoun.from) && fits(one)),
    );
    return earlier.find((antecedents) => antecedents.length > 0) ?? [];
  }

  #person(pronoun: Noun, gender: Gender): Referent | undefined {
    const candidates = this.#latest(pronoun, (antecedent) => couldBe(antecedent, gender));
    const subjects = candidates.filter(({ isSubject }) => isSubject);
    const { protagonist } = this;
    if (protagonist && (protagonist.gender ?? gender) === gender) {
      const rivals = subjects.filter(
        ({ referent }) => referent !== protagonist && (!referent || looksPersonal(referent)),
      );
      return rivals.length === 0 || rivals.length < subjects.length ? protagonist : undefined;
    }
    // Edited prose keeps to its subject. In chat any other person is as likely.
    const people = candidates.filter(
      ({ referent, isSubject }) => isSubject || !referent || referent.mention.type === 'PERSON',
    );
    if (this.#isProse && this.cast.topic && subjects.length > 0) return only(subjects);
    return this.#isProse && this.cast.topic ? only(people) : only(candidates);
  }

  #thing(pronoun: Noun): Referent | undefined {
    const isThing = (referent: Referent | undefined): boolean =>
      referent?.mention.type !== 'PERSON' && !referent?.gender;
    const candidates = this.#latest(
      pronoun,
      ({ referent, noun }) => isThing(referent) && (referent !== undefined || noun.head.tag === 'NOUN'),
    );
    const subjects = candidates.filter(({ isSubject }) => isSubject);
    return only(subjects.length > 0 ? subjects : candidates);
  }

  #couple(pronoun: Noun): Referent[] {
    const subjects = this.#latest(pronoun, ({ isSubject }) => isSubject);
    const referents = [...new Set(subjects.flatMap(({ referent }) => referent ?? []))];
    const isConjoined = subjects.every(
      ({ noun }, at) => noun.from - (subjects[at - 1]?.noun.to ?? noun.from) <= ', and '.length,
    );
    return referents.length > 1 && referents.length === subjects.length && isConjoined ? referents : [];
  }

  /** "the company", "the village" */
  #described(noun: Noun): Referent[] {
    const { lemma } = noun.head;
    const type = typeOfNoun(lemma);
    if (type !== 'ORGANIZATION' && type !== 'PLACE') return [];
    const isGeneral = lemma === 'company' || lemma === 'firm';
    const fits = ({ referent }: Antecedent): boolean =>
      referent !== undefined &&
      (referent.category === lemma || (isGeneral ? referent.mention.type === type : referent.words.includes(lemma)));
    const referent = only(this.#latest(noun, fits));
    return referent ? [referent] : [];
  }
}
