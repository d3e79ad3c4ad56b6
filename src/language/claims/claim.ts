import { sortBy } from 'es-toolkit';
import type { Predicate } from '../../domain/facts/predicate.ts';
import type { Claim, Excerpt, Mention } from '../../domain/facts/reading.ts';
import type { Span } from '../../domain/span.ts';
import { sentenceSpans } from '../sentences.ts';
import { anyWord } from '../vocabulary/any-word.ts';
import { writtenDetail } from './detail.ts';
import { find, overlap } from './find.ts';
import { checkMood } from './mood.ts';
import { type Party, partyOf } from './parties.ts';
import type { Proposal } from './proposal.ts';
import { referencesTo } from './references.ts';
import { insist, Rejection } from './rejection.ts';
import { checkTypes, checkWording } from './relation.ts';
import { checkRoles } from './roles.ts';
import { clauseAround, wordsIn } from './sentence.ts';
import { frameOf, gapOf, type Statement } from './statement.ts';
import { validityOf } from './validity.ts';

interface Source {
  excerpt: Excerpt;
  known: Mention[];
  english: boolean;
  shown: Span;
  /** The proposal's predicate, unless it is an open one. */
  defined?: Predicate;
}

const FINAL_STOP = /[.!。]["'”’\s]*$/;
const BESIDE_OTHERS = anyWord('also|as well|second job|on the side|moonlight\\w+');

/** Where the quote is. A model may add a full stop to part of a sentence. */
function placesOf(quote: string, { excerpt, shown }: Source): Span[] {
  const exact = find(quote, excerpt.text, shown);
  return exact.length > 0 ? exact : find(quote.replace(FINAL_STOP, ''), excerpt.text, shown);
}

/** Every pair of references to the two parties in one sentence of the quote, the closest first. */
function statementsIn(quote: Span, predicate: string, parties: [Party, Party], source: Source): Statement[] {
  const {
    english,
    excerpt: { text },
  } = source;
  const sentences = sentenceSpans(text).filter((sentence) => overlap(sentence, quote));
  const statements = sentences.flatMap((sentence) => {
    const words = english ? wordsIn(text, sentence) : [];
    const [subjects = [], objects = []] = parties.map((party) => referencesTo(party, { ...source, sentence, words }));
    return subjects.flatMap((subject) =>
      objects
        .filter((object) => !overlap(subject, object) && (overlap(quote, subject) || overlap(quote, object)))
        .map((object) => {
          const clause = clauseAround(text, sentence, words, subject.from < object.from ? object : subject);
          return { text, english, predicate, sentence, words, subject, object, clause };
        }),
    );
  });
  return sortBy(statements, [(statement) => gapOf(statement).to - gapOf(statement).from]);
}

/** The part of the quote that is in the stating sentence, widened to take in both parties. */
function evidenceOf(quote: Span, { text, sentence, subject, object }: Statement): Span {
  const from = Math.min(Math.max(quote.from, sentence.from), subject.from, object.from);
  const to = Math.max(Math.min(quote.to, sentence.to), subject.to, object.to);
  return { from, to: from + text.slice(from, to).trimEnd().length };
}

function particularsOf(proposal: Proposal, statement: Statement, { excerpt, defined }: Source): Partial<Claim> {
  checkMood(statement);
  checkWording(statement, defined);
  checkRoles(statement, defined);
  const detail = proposal.detail && writtenDetail(proposal.detail, statement);
  const also = defined?.singleValued && BESIDE_OTHERS.test(frameOf(statement));
  return { ...validityOf(proposal, statement, excerpt), ...(detail && { detail }), ...(also && { also }) };
}

/** The claim that the passage supports, or else a `Rejection`. */
export function claimOf(proposal: Proposal, source: Source): Claim {
  const { excerpt, known } = source;
  const quotes = placesOf(proposal.quote, source);
  insist(quotes.length > 0, 'quoteNotFound');
  const subject = partyOf(proposal.subject, proposal.subjectType, excerpt, known);
  const object = partyOf(proposal.object, proposal.objectType, excerpt, known);
  const triple = { subject: subject.who, predicate: proposal.predicate, object: object.who };
  const [one, other] = [subject, object].map(({ who }) => (who === 'SPEAKER' ? undefined : who.name));
  insist(one !== other, 'wrongSubject');
  checkTypes(triple);
  let rejection: Rejection | undefined;
  for (const quote of quotes) {
    for (const statement of statementsIn(quote, proposal.predicate, [subject, object], source)) {
      try {
        return { ...triple, ...particularsOf(proposal, statement, source), quote: evidenceOf(quote, statement) };
      } catch (error) {
        if (!(error instanceof Rejection)) throw error;
        rejection ??= error;
      }
    }
  }
  throw rejection ?? new Rejection('notInQuote');
}
