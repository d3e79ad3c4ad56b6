export type Reason =
  | 'malformed'
  | 'unknownType'
  | 'otherScript'
  | 'quoteNotFound'
  | 'nameNotFound'
  | 'notAName'
  | 'notInQuote'
  | 'notAsserted'
  | 'wrongType'
  | 'unsupportedPredicate'
  | 'wrongSubject'
  | 'badDate'
  | 'unsupportedEnd'
  // These three cost no whole fact.
  | 'droppedDetail'
  | 'droppedDate'
  | 'failedGleaning';

/** Ends the checking of one proposed fact. */
export class Rejection extends Error {
  readonly reason: Reason;

  constructor(reason: Reason) {
    super(reason);
    this.reason = reason;
  }
}

export function insist(condition: unknown, reason: Reason): asserts condition {
  if (!condition) throw new Rejection(reason);
}
