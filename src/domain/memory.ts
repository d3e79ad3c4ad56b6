import type { Derivation } from './dream/derived.ts';
import { NEVER, type Occurrence } from './moment.ts';

export type Role = 'USER' | 'ASSISTANT' | 'SYSTEM' | 'TOOL';
export type MemoryState = 'ACTIVE' | 'ARCHIVED' | 'SUPERSEDED' | 'QUARANTINED';
export type MemoryKind =
  | 'PASSAGE'
  | 'PROPOSITION'
  | 'SUMMARY'
  | 'INSIGHT'
  | 'ANSWER'
  | 'NOTE'
  | 'CARD'
  | 'EPISODE'
  | 'PROCEDURE'
  | 'LESSON'
  | 'CORE_BLOCK'
  | 'CHECKPOINT';
/** These are in the prompt already. Nothing is extracted or dreamt from them, and only a filter that names them recalls them. */
export const WORKING_KINDS: MemoryKind[] = ['CORE_BLOCK', 'CHECKPOINT'];
export type QuarantineReason = 'OVERRIDE' | 'ADDRESS' | 'DISCLOSURE' | 'CHAT_MARKUP' | 'HIDDEN_TEXT';

/** A piece of a text. With the white space around them, the pieces add up to the source exactly. */
export interface Cut {
  text: string;
  leading: string;
  trailing: string;
  /** The Markdown headings that it stands under, outermost first. */
  headings: string[];
}

/** All that a passage says. A change to any of it makes a new version. */
export interface PassageContent extends Cut, Occurrence {
  title?: string;
  /** Its turn's number in a conversation; 0 in a text. */
  turn: number;
  turnKey?: string;
  speaker?: string;
  /** What identifies the speaker, in its normal form. */
  speakerKey?: string;
  role?: Role;
  /** For a turn: the caller gave its time, and it isn't merely when the turn arrived. */
  timeStated?: boolean;
  /** It never changes: a release makes a new version. */
  quarantine?: QuarantineReason;
  released?: boolean;
}

export interface Memory extends PassageContent {
  id: string;
  kind: MemoryKind;
  documentId: string;
  /** Sorts a document's passages. */
  position: string;
  recordedAt: number;
  expiredAt?: number;
  /** The space's revision when anything that its vector carries last changed. */
  revision: number;
  /** For what an agent keeps, the times at which it was archived and brought back, in turn. */
  archivings?: number[];
  /** Present if a dream wrote it. */
  derivation?: Derivation;
}

/** What a caller says about a document, as opposed to what is in it. */
export interface Description extends Occurrence {
  title?: string;
  tags: string[];
  /** JSON text, so that it never shares a namespace with the engine's own properties. */
  metadata?: string;
  timeZone?: string;
  /** A salted hash of a text's words, which becomes its tombstone if it is erased. */
  contentHash?: string;
}

export interface Document extends Description {
  id: string;
  key?: string;
  form: 'TEXT' | 'CONVERSATION';
  /** Present if it is something that an agent keeps. Its passages have the same. */
  kind?: MemoryKind;
  /** When a note became long-term. */
  promotedAt?: number;
  turnCount: number;
  /** Of its present text. A document that was stored before this was kept may lack it. */
  length?: number;
  recordedAt: number;
}

export function stateAt(
  { expiredAt, derivation, quarantine, archivings = derivation?.archivings }: Memory,
  knownAt: number,
): MemoryState {
  if ((expiredAt ?? NEVER) <= knownAt) return 'SUPERSEDED';
  if (quarantine) return 'QUARANTINED';
  return (archivings?.filter((time) => time <= knownAt).length ?? 0) % 2 === 1 ? 'ARCHIVED' : 'ACTIVE';
}
