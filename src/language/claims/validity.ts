import { ReverieError } from '../../domain/errors.ts';
import type { Claim, Excerpt } from '../../domain/facts/reading.ts';
import { type Period, parseMoment } from '../../domain/moment.ts';
import { zoneOf } from '../dates/calendar-date.ts';
import { anyWord } from '../vocabulary/any-word.ts';
import { BUILT_IN_WORDING } from './built-in-wording.ts';
import { contains, overlap } from './find.ts';
import type { Proposal } from './proposal.ts';
import { insist, Rejection } from './rejection.ts';
import { isVerb } from './sentence.ts';
import { frameOf, gapOf, type Statement, wordingOf } from './statement.ts';
import { datesIn, type WrittenDate } from './written-dates.ts';

type Validity = Pick<Claim, 'from' | 'to' | 'ended'>;

const STOPPED = anyWord('no longer|any ?more|any longer|stopped|ceased|gave up|quit');
const FORMERLY = anyWord("(?<!(?:is|am|are|'m|got|get) )used to|former(?:ly)?|previously|once");
const NOT_PAST = /(?:[^a]s|ing)$|^(?:has|am|are|'\w+)$/;
const PERFECT = /(?:\bha(?:s|ve)|'ve|'s) (?:\w+ )?$/;
const BEFORE_END =
  /(?:(?<!\p{L})(?:until|till|through|to|hasta|bis|até|jusqu'\p{L}+|fino al|tot|до)|\d ?[-–—]|between .* and) ?(?:the )?$/iu;
const BEFORE_START = /\b(?:from|since|between) (?:the )?$/i;

function periodOf(iso: string, excerpt: Excerpt): Period {
  try {
    return parseMoment('date', iso, zoneOf(excerpt));
  } catch (error) {
    throw error instanceof ReverieError ? new Rejection('badDate') : error;
  }
}

/** Whether the clause says that the fact was given up, or tells it in the past tense. */
function endingOf(statement: Statement): 'LEFT' | 'PAST' | undefined {
  if (!statement.english) return undefined;
  const { leaves, past } = BUILT_IN_WORDING.get(statement.predicate) ?? {};
  const frame = frameOf(statement);
  if (STOPPED.test(frame) || leaves?.test(frame) || leaves?.test(frameOf(statement, true))) return 'LEFT';
  const verb = past?.exec(frame);
  return FORMERLY.test(frame) || (verb && !PERFECT.test(frame.slice(0, verb.index))) ? 'PAST' : undefined;
}

/** With no wording of ours to go by, the model may end a fact only if it is told in the past tense. */
function mayHaveEnded(statement: Statement): boolean {
  if (!statement.english || BUILT_IN_WORDING.has(statement.predicate)) return false;
  const verb = statement.words.find(
    (word) => contains(statement.clause, word) && contains(gapOf(statement), word) && isVerb(word),
  );
  return verb !== undefined && verb.lemma !== verb.text && !NOT_PAST.test(verb.text);
}

/**
 * When the fact holds. The model only points at dates: each must be written in the clause, which also gives its
 * precision and says whether it is a start or an end. A date that isn't there is left out.
 */
export function validityOf(proposal: Proposal, statement: Statement, excerpt: Excerpt): Validity {
  const [from, to] = [proposal.from, proposal.to].map((iso) => (iso ? periodOf(iso, excerpt) : undefined));
  insist(!from || !to || from.occurredAt <= to.lastInstant, 'badDate');

  const ending = endingOf(statement);
  const before = ({ at }: WrittenDate): string => wordingOf(statement, { from: statement.sentence.from, to: at });
  const isMarkedEnd = (date: WrittenDate): boolean => date.closesRange || BEFORE_END.test(before(date));
  const isEnd = (date: WrittenDate): boolean =>
    isMarkedEnd(date) || (ending === 'LEFT' && !BEFORE_START.test(before(date)));
  const written = datesIn(excerpt, statement.clause).filter(
    ({ at }) => ![statement.subject, statement.object].some((name) => overlap(name, { from: at, to: at + 1 })),
  );
  const pointedAt = [proposal.from, proposal.to].flatMap((iso) =>
    iso ? (written.find((date) => iso.startsWith(date.iso) || date.iso.startsWith(iso)) ?? []) : [],
  );
  const start = pointedAt.find((date) => !isEnd(date));
  // An end that the model overlooked would leave the fact standing for too long.
  const end = pointedAt.find(isEnd) ?? written.find(isEnd);

  const saysOver = proposal.ended || to !== undefined;
  insist(!saysOver || end || ending || mayHaveEnded(statement), 'unsupportedEnd');
  const validity: Validity = {};
  if (start) validity.from = periodOf(start.iso, excerpt);
  if (end) validity.to = periodOf(end.iso, excerpt);
  else if (ending || saysOver) validity.ended = true;
  insist(!validity.from || !validity.to || validity.from.occurredAt <= validity.to.lastInstant, 'badDate');
  return validity;
}
