import { isPlainObject, omitBy } from 'es-toolkit';
import type { Predicate } from '../../domain/facts/predicate.ts';
import type { Claim, Excerpt, Mention } from '../../domain/facts/reading.ts';
import type { Span } from '../../domain/span.ts';
import { indexTerms } from '../terms.ts';
import { claimOf } from './claim.ts';
import { overlap } from './find.ts';
import { PROPOSAL, type Proposal } from './proposal.ts';
import { insist, type Reason, Rejection } from './rejection.ts';
import { isInScriptOf } from './script.ts';
import { isEnglish } from './sentence.ts';

/** What a language model is given beside an excerpt. */
export interface Lists {
  predicates: Predicate[];
  known: Mention[];
  /** Given for the second call, which asks for what the first one missed. */
  found?: Claim[];
}

/** How models fill in a field that they should have left out. */
const NOTHING = /^\s*(?:|null|none|n\/a|unknown|present|now)\s*$/i;
const OPTIONAL = ['detail', 'from', 'to', 'ended'];
const LONGEST_PREDICATE = 60;

const isNothing = (value: unknown): boolean => value === null || (typeof value === 'string' && NOTHING.test(value));

function proposalOf(item: unknown): Proposal {
  insist(isPlainObject(item), 'malformed');
  const filled = omitBy(item, (value, key) => OPTIONAL.includes(String(key)) && isNothing(value));
  const { data, error } = PROPOSAL.safeParse(filled);
  insist(data, error?.issues.every(({ path }) => String(path[0]).endsWith('Type')) ? 'unknownType' : 'malformed');
  return data;
}

/** "Lived in" is lives_in, and "was born in" born_in. The checks read the tense from the text. */
const spelling = (predicate: string): string =>
  indexTerms(predicate)
    .join(' ')
    .replace(/^(?:is|was) /, '');

/** Checks what a model proposes for one passage, item by item, and gathers the outcome. */
export class Review {
  readonly claims: Claim[] = [];
  readonly rejected: Record<string, number> = {};
  readonly #excerpt: Excerpt;
  readonly #context: Lists;
  readonly #english: boolean;
  readonly #mentions = new Map<string, Mention>();

  constructor(excerpt: Excerpt, context: Lists) {
    this.#excerpt = excerpt;
    this.#context = context;
    this.#english = isEnglish(excerpt.text);
  }

  /** `shown` is the part of the passage that the model was given. */
  consider(item: unknown, shown: Span): void {
    try {
      const proposal = proposalOf(item);
      const defined = this.#definitionOf(proposal.predicate.trim());
      const predicate = defined?.name ?? proposal.predicate.trim().replace(/\s+/g, ' ');
      insist(
        defined || (/\p{L}/u.test(predicate) && predicate.length <= LONGEST_PREDICATE && predicate.isWellFormed()),
        'malformed',
      );
      this.#checkScript(proposal, defined);
      const source = { excerpt: this.#excerpt, known: this.#context.known, english: this.#english, shown, defined };
      const claim = claimOf({ ...proposal, predicate }, source);
      if (!this.#keep(claim)) return;
      if (proposal.detail && !claim.detail) this.count('droppedDetail');
      if ([proposal.from, proposal.to].filter(Boolean).length > [claim.from, claim.to].filter(Boolean).length)
        this.count('droppedDate');
    } catch (error) {
      if (!(error instanceof Rejection)) throw error;
      this.count(error.reason);
    }
  }

  count(reason: Reason): void {
    this.rejected[reason] = (this.rejected[reason] ?? 0) + 1;
  }

  #definitionOf(proposed: string): Predicate | undefined {
    const { predicates } = this.#context;
    const spelt = spelling(proposed);
    return (
      predicates.find(({ name }) => name === proposed) ??
      predicates.find(({ name }) => spelt !== '' && spelling(name) === spelt)
    );
  }

  /** Our own words, "I" and the defined predicates, are in any passage's script. */
  #checkScript({ subject, predicate, object, detail = '' }: Proposal, defined: Predicate | undefined): void {
    const { text, speaker = '' } = this.#excerpt;
    const source = [text, speaker, ...this.#context.known.map(({ name }) => name)].join(' ');
    const names = [subject, object].filter((name) => name !== 'I');
    insist(
      isInScriptOf(source, names.join(' ')) && isInScriptOf(text, defined ? detail : detail + predicate),
      'otherScript',
    );
  }

  /** A fact that is proposed twice from the same words is kept once. */
  #keep(claim: Claim): boolean {
    const [subject, object] = [this.#shared(claim.subject), this.#shared(claim.object)];
    const repeated = this.claims.some(
      (kept) =>
        kept.subject === subject &&
        kept.predicate === claim.predicate &&
        kept.object === object &&
        overlap(kept.quote, claim.quote),
    );
    if (!repeated) this.claims.push({ ...claim, subject, object });
    return !repeated;
  }

  #shared(party: Claim['subject']): Claim['subject'] {
    if (party === 'SPEAKER') return party;
    const mention = this.#mentions.get(party.name) ?? party;
    this.#mentions.set(party.name, mention);
    return mention;
  }
}
