import type { EntityType } from '../../../domain/entities/entity.ts';
import type { Claim, Excerpt, Mention } from '../../../domain/facts/reading.ts';
import type { Span } from '../../../domain/span.ts';
import { builtIn } from '../../predicates/built-in.ts';
import type { Sense } from '../../predicates/frames.ts';
import { Discourse } from './discourse.ts';
import { isEvident } from './evidence.ts';
import type { Party } from './referent.ts';
import { fitting, isWords, type Side } from './sides.ts';
import { type Tense, type Timing, timingOf } from './timing.ts';

interface Statement extends Tense {
  sense: Sense;
  /** As the words have them: the subject of the verb or whoever is described, and the other side. */
  first: Side;
  second: Side;
  detail?: string;
  also?: boolean;
  /** Where they moved from, or to, if this is the other end. */
  others?: Side[];
  quote: Span;
}

/** Pets have tastes and allergies too, and a band can be a member of a union. */
const ANY_SUBJECT = /^(?:likes|dislikes|allergic_to|member_of|founded|works_on)$/;

/** A list of subjects times a list of objects could otherwise run to thousands. */
const MOST_CLAIMS = 200;

/** Turns statements into claims, if both their sides are of the right kinds. */
export class Ledger {
  readonly discourse: Discourse;
  readonly excerpt: Excerpt;
  claims: Claim[] = [];
  #isContext = false;
  /** The job or membership that was last spoken of, for "…and left in 2020". */
  lastTie?: { sense: Sense; subjects: Party[]; object: Party };

  constructor(excerpt: Excerpt) {
    this.excerpt = excerpt;
    this.discourse = new Discourse(excerpt);
  }

  /** A passage with an id is an earlier one. It only settles who is who, so its dates are not worked out. */
  startPassage(id: string | undefined, goesOn: boolean): void {
    this.discourse.cast.startPassage(id === undefined ? undefined : { id });
    this.discourse.voices.startPassage(goesOn);
    this.claims = [];
    this.lastTie = undefined;
    this.#isContext = id !== undefined;
  }

  /** Whether the frame fitted, even if it then turned out to be about the future. */
  record(statement: Statement): boolean {
    const { sense, first, second } = statement;
    const subjects = fitting(this.discourse, sense.reversed ? second : first, sense.subject);
    const objects = subjects.length > 0 ? fitting(this.discourse, sense.reversed ? first : second, sense.object) : [];
    if (objects.length === 0 || subjects.some((subject) => isUnlikelyEmployee(sense, subject))) return false;
    const [tied] = objects;
    if (tied && !statement.denial && /^(?:works_at|member_of)$/.test(sense.predicate))
      this.lastTie = { sense, subjects, object: tied };
    const timing = this.#isContext ? {} : timingOf(statement, this.excerpt);
    const pairs = subjects.flatMap((subject) => objects.map((object) => [subject, object] as const));
    for (const [subject, object] of pairs)
      if (timing && subject !== object && this.claims.length < MOST_CLAIMS)
        this.#add({ ...this.#claimOf(statement, subject, object), ...timing });
    return true;
  }

  #claimOf(statement: Statement, subject: Party, object: Party): Claim {
    const { sense, detail, also, quote } = statement;
    const { predicate, loose } = sense;
    const { subjectType, objectType } = builtIn(predicate) ?? {};
    const others = (statement.others ?? []).flatMap((side) => fitting(this.discourse, side, 'site'));
    const modality = statement.denial ?? (isTentative(statement, object, others) ? 'TENTATIVE' : undefined);
    const settlesObject = !loose && objectType !== 'PROJECT' && predicate !== 'founded';
    return {
      subject: this.#typed(subject, subjectType, !loose && !ANY_SUBJECT.test(predicate)),
      predicate,
      object: this.#typed(object, modality ? undefined : objectType, settlesObject),
      ...(detail && { detail }),
      ...(also && { also }),
      ...(modality && { modality }),
      quote: { from: quote.from, to: quote.to },
    };
  }

  #typed(party: Party, type: EntityType | undefined, known: boolean): Mention | 'SPEAKER' {
    if (party === 'SPEAKER') return party;
    const { cast } = this.discourse;
    return cast.mention(type ? cast.settle(party, type, known) : party);
  }

  /** One sentence can state a fact twice, as in "married his wife Ada in 1990". */
  #add(claim: Claim): void {
    const same = this.claims.find(
      ({ subject, predicate, object, modality, quote }) =>
        subject === claim.subject &&
        predicate === claim.predicate &&
        object === claim.object &&
        modality === claim.modality &&
        quote.to > claim.quote.from,
    );
    if (same && (timeOf(same) === timeOf(claim) || timeOf(same) === timeOf({}))) Object.assign(same, claim);
    else this.claims.push(claim);
  }
}

function isTentative({ sense, first, detail }: Statement, object: Party, others: Party[]): boolean {
  if (!sense.ambiguous || detail || object === 'SPEAKER') return false;
  const named = others.filter((party) => party !== 'SPEAKER');
  // A dropped subject may be "we" too.
  const mayBeATeam = isWords(first) ? first.head.word === 'we' : first === 'SPEAKER';
  return !isEvident(sense.predicate, object, named, mayBeATeam);
}

/** What the notable join, leave and preside over is as often a band, a team or a society as an employer. */
function isUnlikelyEmployee({ predicate, loose }: Sense, subject: Party): boolean {
  if (predicate !== 'works_at' || !loose || subject === 'SPEAKER') return false;
  return subject.isNotable === true || subject.mention.type === 'PLACE';
}

function timeOf({ from, to, ended }: Timing): string {
  return [from?.occurredAt, to?.occurredAt, ended].join();
}
