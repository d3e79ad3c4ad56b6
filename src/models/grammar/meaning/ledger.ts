import type { EntityType } from '../../../domain/entities/entity.ts';
import { builtIn } from '../../../domain/facts/predicates.ts';
import type { Claim, Excerpt, Mention } from '../../../domain/facts/reading.ts';
import type { Span } from '../../../domain/passages/split.ts';
import type { Kind, Sense } from '../frames/frame.ts';
import type { Noun } from '../syntax/phrase.ts';
import { commonName } from './common-nouns.ts';
import { Discourse } from './discourse.ts';
import { fits } from './kinds.ts';
import { type Party, typeOfNoun } from './referent.ts';
import { type Tense, timingOf } from './timing.ts';

/** One side of a fact: words that have yet to be resolved, or whom they stand for. */
export type Side = Noun | Party;

export function isWords(side: Side): side is Noun {
  return side !== 'SPEAKER' && 'kind' in side;
}

interface Statement extends Tense {
  sense: Sense;
  /** As the words have them: the subject of the verb or whoever is described, and the other side. */
  first: Side;
  second: Side;
  detail?: string;
  also?: boolean;
  quote: Span;
}

/** Pets have tastes and allergies too, and a band can be a member of a union. */
const ANY_SUBJECT = /^(?:likes|dislikes|allergic_to|member_of|founded|works_on)$/;
const OWNABLE = /^(?:possession|belonging)$/;
/** A list of subjects times a list of objects could otherwise run to thousands. */
const MOST_CLAIMS = 200;

/** Turns statements into claims, if both their sides are of the right kinds. */
export class Ledger {
  readonly discourse: Discourse;
  readonly excerpt: Excerpt;
  claims: Claim[] = [];

  constructor(excerpt: Excerpt) {
    this.excerpt = excerpt;
    this.discourse = new Discourse(excerpt);
  }

  /** Whether the frame fitted, even if it then turned out to be about the future. */
  record(statement: Statement): boolean {
    const { sense, first, second, detail, also, quote } = statement;
    const subjects = this.#fitting(sense.reversed ? second : first, sense.subject);
    const objects = subjects.length > 0 ? this.#fitting(sense.reversed ? first : second, sense.object) : [];
    if (objects.length === 0) return false;
    const timing = timingOf(statement, this.excerpt);
    const { subjectType, objectType } = builtIn(sense.predicate) ?? {};
    const pairs = subjects.flatMap((subject) => objects.map((object) => [subject, object] as const));
    for (const [subject, object] of pairs) {
      if (!timing || subject === object || this.claims.length >= MOST_CLAIMS) continue;
      this.#add({
        subject: this.#typed(subject, subjectType, !sense.loose && !ANY_SUBJECT.test(sense.predicate)),
        predicate: sense.predicate,
        object: this.#typed(
          object,
          objectType,
          !sense.loose && objectType !== 'PROJECT' && sense.predicate !== 'founded',
        ),
        ...(detail && { detail }),
        ...timing,
        ...(also && { also }),
        quote: { from: quote.from, to: quote.to },
      });
    }
    return true;
  }

  #fitting(side: Side, kind: Kind): Party[] {
    if (!isWords(side)) return fits(side, kind) ? [side] : [];
    if (isBeside(side, kind)) return [];
    const parties = this.discourse.partiesOf(side);
    if (parties.length > 0)
      return parties.filter((party) => fits(party, kind) || (isProduct(side) && OWNABLE.test(kind)));
    const name = commonName(side, kind);
    return name ? [this.discourse.cast.common(name, typeOfKind(kind))] : [];
  }

  #typed(party: Party, type: EntityType | undefined, known: boolean): Mention | 'SPEAKER' {
    if (party === 'SPEAKER') return party;
    const { cast } = this.discourse;
    return cast.mention(type ? cast.settle(party, type, known) : party);
  }

  #add(claim: Claim): void {
    const isRepeat = this.claims.some(
      (other) =>
        other.subject === claim.subject &&
        other.object === claim.object &&
        other.predicate === claim.predicate &&
        other.quote.to > claim.quote.from &&
        !claim.from &&
        !claim.to &&
        !claim.detail &&
        other.ended === claim.ended,
    );
    if (!isRepeat) this.claims.push(claim);
  }
}

/** "a Norrow" is a thing that Norrow made. */
function isProduct({ determiner, name, words }: Noun): boolean {
  return (
    /^an?$/.test(determiner ?? '') &&
    name !== undefined &&
    name.text.length > 2 &&
    words.every(({ tag }) => tag !== 'NOUN')
  );
}

/** Whether the phrase is about something other than whom it names or points to. */
function isBeside(noun: Noun, kind: Kind): boolean {
  const { head, name, category, owner } = noun;
  if (head.tag === 'PRON') return /^(?:taste|allergen|evidentSite|project|belonging)$/.test(kind);
  if (!name) return false;
  if (kind === 'taste') return owner !== undefined && owner.head.tag !== 'NAME';
  if (category?.word.endsWith('ing') && typeOfNoun(category.lemma) === undefined) return true;
  return isProduct(noun) && !OWNABLE.test(kind);
}

function typeOfKind(kind: Kind): EntityType {
  if (kind === 'group' || kind === 'evidentGroup') return 'ORGANIZATION';
  if (kind === 'project' || kind === 'evidentProject') return 'PROJECT';
  return kind === 'taste' || kind === 'pastime' ? 'CONCEPT' : 'THING';
}
