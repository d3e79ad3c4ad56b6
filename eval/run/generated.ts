/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
/**
 * Give `text` or `turns`. With no `key` it is always a new document. Under a known `key`, fields left out keep their
 * values, and null clears `title`, `tags` or `metadata`. All that is replaced stays visible to earlier `knownAt` views.
 */
export type DocumentInput = {
  /** For a text that was renamed. If `key` names no document and this does, that one takes the new key and keeps its history. */
  formerKey?: string | null | undefined;
  /** The caller's own name for the document, such as a path or a conversation's id. */
  key?: string | null | undefined;
  /** Kept for the caller, and never searched. */
  metadata?: unknown;
  /** When it was written or said; now by default. Relative dates in it count from here. */
  occurredAt?: string | null | undefined;
  /** Labels that a recall can filter by. They are case-sensitive. */
  tags?: Array<string> | null | undefined;
  /** A note, Markdown or source code. It replaces the old text. */
  text?: string | null | undefined;
  /** An IANA name, such as `Europe/Lisbon`, for this document's moments that have no offset. */
  timeZone?: string | null | undefined;
  /** Every passage is also found by it. */
  title?: string | null | undefined;
  /** They are appended. One whose own key is known replaces that turn, or changes nothing if it is the same. */
  turns?: Array<TurnInput> | null | undefined;
};

/** More effort takes more candidates from each signal. */
export type Effort =
  /** Adds LINK. */
  | 'BALANCED'
  /** Every signal. It also splits the question, and follows links until nothing new comes. */
  | 'DEEP'
  /** Without LINK, PAGERANK and RERANK, so the graph isn't read. */
  | 'FAST';

/** `remember` makes passages, dreams the next four kinds, feedback lessons, and agents the rest. The last two are recalled only by a filter that names them. */
export type MemoryKind =
  | 'ANSWER'
  | 'CARD'
  | 'CHECKPOINT'
  | 'CORE_BLOCK'
  | 'EPISODE'
  | 'INSIGHT'
  | 'LESSON'
  | 'NOTE'
  | 'PASSAGE'
  | 'PROCEDURE'
  | 'PROPOSITION'
  | 'SUMMARY';

/**
 * A memory is ACTIVE until it, or something that it was derived from, is replaced, and SUPERSEDED after. A derived one that
 * has faded, and what an agent keeps and has put away, is ARCHIVED until it is used. A passage that reads like an instruction to a model is QUARANTINED
 * until it is released.
 */
export type MemoryState =
  | 'ACTIVE'
  | 'ARCHIVED'
  | 'QUARANTINED'
  | 'SUPERSEDED';

/**
 * Hard limits on hits, facts and context, applied before any list is cut. An empty list of things to allow allows nothing.
 * An extracted fact passes if some of its evidence does. An asserted one is in no document, and has no tags.
 * A derived memory passes if all that it was made from does.
 */
export type RecallFilter = {
  /** Documents that have at least one of these. */
  anyTags?: Array<string> | null | undefined;
  /** Passages in at least one of these categories. An unknown name is NOT_FOUND. */
  categories?: Array<string> | null | undefined;
  /** Only these documents. */
  documentKeys?: Array<string> | null | undefined;
  /** Memories of any of these kinds. By default passages, with summaries and insights before them on a broad question. */
  kinds?: Array<MemoryKind> | null | undefined;
  /** All but these documents: for instance, the conversation that is already in the prompt. */
  notDocumentKeys?: Array<string> | null | undefined;
  /** Documents that have none of these. */
  notTags?: Array<string> | null | undefined;
  /** Written or said before the start of this period. */
  occurredBefore?: string | null | undefined;
  /** Written or said at or after the start of this period. */
  occurredFrom?: string | null | undefined;
  /** For turns; other memories have no role and pass. */
  roles?: Array<Role>;
  /** Memories in any of these states. */
  states?: Array<MemoryState>;
  /** Documents that have all of these. */
  tags?: Array<string> | null | undefined;
};

/** A question, and the limits on its answer. */
export type RecallInput = {
  /** How hard to look. */
  effort?: Effort;
  /** Hard limits on the hits and the facts. */
  filter?: RecallFilter | null | undefined;
  /** Only what was recorded by then, in the state that it had then. */
  knownAt?: string | null | undefined;
  /** The most hits to return. */
  limit?: number;
  /** Drop hits whose `confidence` is below this, even if none is left. From 0 to 1. */
  minConfidence?: number | null | undefined;
  /** The asker's present; now by default. Dates in the query count from it, facts are given as they held then, and nearness to it settles near-ties. */
  now?: string | null | undefined;
  /** Plain words. No character in it is search syntax. */
  query: string;
  /** Use these signals alone, at any effort. If neither KEYWORD nor VECTOR is among them, the first starts from those two's matches and is credited with them. */
  signals?: Array<Signal> | null | undefined;
  /** Up to 8 further spaces to read, beside the request's own. The key must open each. Nothing is written to them. */
  spaces?: Array<string> | null | undefined;
  /** What the asker is doing. It helps to find what they have said about themselves, and the query leaves unsaid. */
  task?: string | null | undefined;
  /** An IANA name, for dates in the query and for this input's moments that have no offset. */
  timeZone?: string | null | undefined;
  /** The size of `Recall.context`, in estimated tokens. */
  tokenBudget?: number;
  /** Counts this recall as a use of its hits, which keeps them alive and brings back archived ones, and lets it take feedback. */
  track?: boolean;
  /** Facts as they held then, and no hit that occurred later. */
  validAt?: string | null | undefined;
};

/** SYSTEM and TOOL turns are stored, and recalled only when a filter asks for them. */
export type Role =
  | 'ASSISTANT'
  | 'SYSTEM'
  | 'TOOL'
  | 'USER';

/** Where a dream or a pass stands. */
export type RunState =
  | 'CANCELLED'
  | 'FAILED'
  | 'QUEUED'
  | 'RUNNING'
  | 'SKIPPED'
  | 'SUCCEEDED';

/** A way of finding candidates. */
export type Signal =
  /** The neighbouring turns, the document and its title, the speaker, and whether a turn says anything. */
  | 'CONTEXT'
  /** Shared words, stemmed and with accents folded. */
  | 'KEYWORD'
  /** One step from the best matches, and from the names in the query, through entities and facts. */
  | 'LINK'
  /** Personalised PageRank from the best matches. */
  | 'PAGERANK'
  /** A cross-encoder's reading of the best candidates. */
  | 'RERANK'
  /** What the asker has said about themselves, for a request or a `task`. */
  | 'SELF'
  /** Dates in the query, against when a thing was said and when it happened. */
  | 'TIME'
  /** What feedback has taught: usefulness, passages that serve together, and lessons. Its contribution can be negative. */
  | 'USE'
  /** Closeness in meaning. */
  | 'VECTOR';

/** One message of a conversation. */
export type TurnInput = {
  /** The caller's own name for the turn, within its document. */
  key?: string | null | undefined;
  /** By default a new turn takes the `occurredAt` that is sent with it, or else now, and a known turn keeps its own. */
  occurredAt?: string | null | undefined;
  /** The part that the speaker plays. */
  role?: Role;
  /** Who `I` is in this turn, which is also found by this name. With none, a USER turn is the space's owner speaking. */
  speaker?: string | null | undefined;
  /** What identifies the speaker for good, such as an e-mail address. It keeps namesakes apart, and joins one person's names. */
  speakerKey?: string | null | undefined;
  /** What was said. */
  text: string;
};

/** What a write did to a document. */
export type WriteOutcome =
  | 'CREATED'
  /** This content was erased under this key, and was not stored again. */
  | 'ERASED'
  | 'UNCHANGED'
  | 'UPDATED';

export type SignalsQueryVariables = Exact<{ [key: string]: never; }>;


export type SignalsQuery = { __type: { enumValues: Array<{ name: string }> | null } | null };

export type StoreMutationVariables = Exact<{
  documents: Array<DocumentInput> | DocumentInput;
}>;


export type StoreMutation = { remember: Array<{ outcome: WriteOutcome }> };

export type PassagesQueryVariables = Exact<{
  key: string;
  after?: string | null | undefined;
}>;


export type PassagesQuery = { document: { passages: { nodes: Array<{ id: string, turnKey: string | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } | null };

export type EraseMutationVariables = Exact<{
  documentKeys: Array<string> | string;
  memoryIds: Array<string | number> | string | number;
}>;


export type EraseMutation = { erase: { memories: number } };

export type BacklogQueryVariables = Exact<{ [key: string]: never; }>;


export type BacklogQuery = { status: { pendingJobs: number, failedJobs: number, problems: Array<string> } };

export type StartDreamMutationVariables = Exact<{ [key: string]: never; }>;


export type StartDreamMutation = { startDream: { id: string } };

export type DreamQueryVariables = Exact<{
  id: string | number;
}>;


export type DreamQuery = { dream: { state: RunState, passes: Array<{ state: RunState, reason: string | null }> } | null };

export type AskQueryVariables = Exact<{
  input: RecallInput;
  withContext: boolean;
}>;


export type AskQuery = { recall: { id: string, signals: Array<Signal>, lowConfidence: boolean, notices: Array<string>, context?: string, hits: Array<{ memory: { id: string, kind: MemoryKind, text: string, turnKey: string | null, document: { key: string | null } | null } }> } };

export type SwitchMutationVariables = Exact<{
  learnUsefulness: boolean;
  learnCooccurrence: boolean;
  learnLessons: boolean;
}>;


export type SwitchMutation = { configure: { learnLessons: boolean } };

export type GiveFeedbackMutationVariables = Exact<{
  recallId: string | number;
  cited: Array<string | number> | string | number;
  deadEnds: Array<string | number> | string | number;
}>;


export type GiveFeedbackMutation = { giveFeedback: { lessons: Array<{ id: string }> } };

export class TypedDocumentString<TResult, TVariables>
  extends String
  implements DocumentTypeDecoration<TResult, TVariables>
{
  __apiType?: NonNullable<DocumentTypeDecoration<TResult, TVariables>['__apiType']>;
  private value: string;
  public __meta__?: Record<string, any> | undefined;

  constructor(value: string, __meta__?: Record<string, any> | undefined) {
    super(value);
    this.value = value;
    this.__meta__ = __meta__;
  }

  override toString(): string & DocumentTypeDecoration<TResult, TVariables> {
    return this.value;
  }
}

export const SignalsDocument = new TypedDocumentString(`
    query Signals {
  __type(name: "Signal") {
    enumValues {
      name
    }
  }
}
    `) as unknown as TypedDocumentString<SignalsQuery, SignalsQueryVariables>;
export const StoreDocument = new TypedDocumentString(`
    mutation Store($documents: [DocumentInput!]!) {
  remember(documents: $documents) {
    outcome
  }
}
    `) as unknown as TypedDocumentString<StoreMutation, StoreMutationVariables>;
export const PassagesDocument = new TypedDocumentString(`
    query Passages($key: String!, $after: String) {
  document(key: $key) {
    passages(first: 1000, after: $after) {
      nodes {
        id
        turnKey
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
}
    `) as unknown as TypedDocumentString<PassagesQuery, PassagesQueryVariables>;
export const EraseDocument = new TypedDocumentString(`
    mutation Erase($documentKeys: [String!]!, $memoryIds: [ID!]!) {
  erase(documentKeys: $documentKeys, memoryIds: $memoryIds) {
    memories
  }
}
    `) as unknown as TypedDocumentString<EraseMutation, EraseMutationVariables>;
export const BacklogDocument = new TypedDocumentString(`
    query Backlog {
  status {
    pendingJobs
    failedJobs
    problems
  }
}
    `) as unknown as TypedDocumentString<BacklogQuery, BacklogQueryVariables>;
export const StartDreamDocument = new TypedDocumentString(`
    mutation StartDream {
  startDream {
    id
  }
}
    `) as unknown as TypedDocumentString<StartDreamMutation, StartDreamMutationVariables>;
export const DreamDocument = new TypedDocumentString(`
    query Dream($id: ID!) {
  dream(id: $id) {
    state
    passes {
      state
      reason
    }
  }
}
    `) as unknown as TypedDocumentString<DreamQuery, DreamQueryVariables>;
export const AskDocument = new TypedDocumentString(`
    query Ask($input: RecallInput!, $withContext: Boolean!) {
  recall(input: $input) {
    id
    signals
    lowConfidence
    notices
    context @include(if: $withContext)
    hits {
      memory {
        id
        kind
        text
        turnKey
        document {
          key
        }
      }
    }
  }
}
    `) as unknown as TypedDocumentString<AskQuery, AskQueryVariables>;
export const SwitchDocument = new TypedDocumentString(`
    mutation Switch($learnUsefulness: Boolean!, $learnCooccurrence: Boolean!, $learnLessons: Boolean!) {
  configure(
    learnUsefulness: $learnUsefulness
    learnCooccurrence: $learnCooccurrence
    learnLessons: $learnLessons
  ) {
    learnLessons
  }
}
    `) as unknown as TypedDocumentString<SwitchMutation, SwitchMutationVariables>;
export const GiveFeedbackDocument = new TypedDocumentString(`
    mutation GiveFeedback($recallId: ID!, $cited: [ID!]!, $deadEnds: [ID!]!) {
  giveFeedback(recallId: $recallId, cited: $cited, deadEnds: $deadEnds) {
    lessons {
      id
    }
  }
}
    `) as unknown as TypedDocumentString<GiveFeedbackMutation, GiveFeedbackMutationVariables>;