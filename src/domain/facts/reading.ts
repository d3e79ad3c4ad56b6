import type { Typed } from '../entities/entity.ts';
import type { Memory } from '../memory.ts';
import type { Occurrence, Period } from '../moment.ts';
import type { Span } from '../span.ts';
import type { Modality } from './fact.ts';

/** A passage as an extractor sees it. Quoted lines and fenced code are blanked, so offsets still hold. */
export interface Excerpt {
  text: string;
  /** Who "I" is. With none, the space's owner. */
  speaker?: string;
  /** An agent kept it, so "the user" is the space's owner. */
  byAgent?: boolean;
  /** Relative dates count from here. */
  saidAt: Occurrence;
  /** An IANA name. With none, dates are read at the offset of `saidAt`. */
  timeZone?: string;
  /** The name in the document's title. */
  topic?: string;
  /** Up to two passages before it in its document, in order. */
  before: { id: string; text: string; speaker?: string; sameTurn?: boolean }[];
}

/** Something that a passage refers to. */
export interface Mention extends Typed {
  name: string;
  /** An identifier that is written beside the name, such as an e-mail address. */
  key?: string;
  /** Other names that this passage gives it: "also known as", or an acronym in brackets. */
  aliases: string[];
  /** What this passage calls it for short, such as a surname. Elsewhere that may mean someone else. */
  shortNames: string[];
  /** Where `name` is written, if not in this passage: in the topic, or in the earlier passage with this id. */
  namedIn?: 'TOPIC' | { id: string };
}

/** What a passage says is so. It opens a fact, unless it has `to` or `ended` and no `from`. */
export interface Claim {
  subject: Mention | 'SPEAKER';
  predicate: string;
  object: Mention | 'SPEAKER';
  detail?: string;
  from?: Period;
  to?: Period;
  /** It was over when this was said, and no date is given for the end: "used to", "no longer", "worked at". */
  ended?: boolean;
  /** It holds beside others of its kind: a second job. */
  also?: boolean;
  modality?: Modality;
  /** The words that state it. */
  quote: Span;
}

export interface Reading {
  /** Those of the claims included, as the same objects. */
  mentions: Mention[];
  claims: Claim[];
}

export type Neighbour = Pick<Memory, 'id' | 'text' | 'trailing' | 'turn' | 'speaker' | 'role' | 'quarantine'>;

/** A passage, with the two before it. */
export interface InContext {
  memory: Memory;
  timeZone?: string;
  before: Neighbour[];
}
