/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../client/generated-types.ts';

import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
export type NamedFragment = { id: string, name: string, type: Types.EntityType };

export type ShownFragment = { id: string, kind: Types.MemoryKind, form: Types.MemoryForm | null, state: Types.MemoryState, text: string, speaker: string | null, role: Types.Role | null, author: string | null, occurredAt: string, document: { id: string, title: string | null, key: string | null } | null };

export type WordedFragment = { id: string, predicate: string, detail: string | null, period: string, disputed: boolean, subject: { id: string, name: string, type: Types.EntityType }, object: { id: string, name: string, type: Types.EntityType } };

export type SearchEntitiesQueryVariables = Exact<{
  prefix: string;
}>;


export type SearchEntitiesQuery = { searchEntities: Array<{ key: string | null, id: string, name: string, type: Types.EntityType }> };

export type LeadingEntitiesQueryVariables = Exact<{ [key: string]: never; }>;


export type LeadingEntitiesQuery = { entities: Array<{ key: string | null, id: string, name: string, type: Types.EntityType }> };

export type ListedFragment = { id: string, kind: Types.MemoryKind, title: string | null, key: string | null, occurredAt: string, passages: { nodes: Array<{ text: string }> } };

export type AskQueryVariables = Exact<{
  input: Types.RecallInput;
}>;


export type AskQuery = { recall: { lowConfidence: boolean, notices: Array<string>, facts: Array<{ id: string, predicate: string, detail: string | null, period: string, disputed: boolean, subject: { id: string, name: string, type: Types.EntityType }, object: { id: string, name: string, type: Types.EntityType } }>, hits: Array<{ rank: number, score: number, confidence: number, signals: Array<{ signal: Types.Signal, contribution: number }>, outdated: Array<{ from: number, to: number, reason: Types.OutdatedReason, successors: Array<{ id: string, predicate: string, detail: string | null, period: string, disputed: boolean, subject: { id: string, name: string, type: Types.EntityType }, object: { id: string, name: string, type: Types.EntityType } }>, latest: { quote: string } | null }>, conflicts: Array<{ earlier: { memory: { id: string } }, later: { quote: string } }>, memory: { from: number | null, to: number | null, id: string, kind: Types.MemoryKind, form: Types.MemoryForm | null, state: Types.MemoryState, text: string, speaker: string | null, role: Types.Role | null, author: string | null, occurredAt: string, document: { length: number, id: string, title: string | null, key: string | null } | null, sources: Array<{ id: string, kind: Types.MemoryKind, form: Types.MemoryForm | null, state: Types.MemoryState, text: string, speaker: string | null, role: Types.Role | null, author: string | null, occurredAt: string, document: { id: string, title: string | null, key: string | null } | null }> } }> } };

export type FoundFragment = { rank: number, score: number, confidence: number, signals: Array<{ signal: Types.Signal, contribution: number }>, outdated: Array<{ from: number, to: number, reason: Types.OutdatedReason, successors: Array<{ id: string, predicate: string, detail: string | null, period: string, disputed: boolean, subject: { id: string, name: string, type: Types.EntityType }, object: { id: string, name: string, type: Types.EntityType } }>, latest: { quote: string } | null }>, conflicts: Array<{ earlier: { memory: { id: string } }, later: { quote: string } }>, memory: { from: number | null, to: number | null, id: string, kind: Types.MemoryKind, form: Types.MemoryForm | null, state: Types.MemoryState, text: string, speaker: string | null, role: Types.Role | null, author: string | null, occurredAt: string, document: { length: number, id: string, title: string | null, key: string | null } | null, sources: Array<{ id: string, kind: Types.MemoryKind, form: Types.MemoryForm | null, state: Types.MemoryState, text: string, speaker: string | null, role: Types.Role | null, author: string | null, occurredAt: string, document: { id: string, title: string | null, key: string | null } | null }> } };

export type TrackQueryVariables = Exact<{
  input: Types.RecallInput;
}>;


export type TrackQuery = { recall: { id: string } };

export type JudgeMutationVariables = Exact<{
  recallId: string | number;
  cited?: Array<string | number> | string | number | null | undefined;
  deadEnds?: Array<string | number> | string | number | null | undefined;
}>;


export type JudgeMutation = { giveFeedback: { notices: Array<string> } };

export type CategoriesQueryVariables = Exact<{ [key: string]: never; }>;


export type CategoriesQuery = { categories: Array<{ name: string }> };

export type OverviewQueryVariables = Exact<{ [key: string]: never; }>;


export type OverviewQuery = { status: { documents: number, memories: number, entities: number, facts: number }, documents: Array<{ id: string, kind: Types.MemoryKind, title: string | null, key: string | null, occurredAt: string, passages: { nodes: Array<{ text: string }> } }> };

export type AddNoteMutationVariables = Exact<{
  input: Types.NoteInput;
}>;


export type AddNoteMutation = { writeNote: { outcome: Types.NoteOutcome, notices: Array<string>, replaced: { text: string } | null } };

export type AddFactMutationVariables = Exact<{
  fact: Types.FactInput;
}>;


export type AddFactMutation = { assertFacts: Array<{ id: string, predicate: string, detail: string | null, period: string, disputed: boolean, subject: { id: string, name: string, type: Types.EntityType }, object: { id: string, name: string, type: Types.EntityType } }> };

export type PredicatesQueryVariables = Exact<{ [key: string]: never; }>;


export type PredicatesQuery = { predicates: Array<{ name: string }> };

export type NotesQueryVariables = Exact<{
  states?: Array<Types.MemoryState> | Types.MemoryState | null | undefined;
  limit: number;
  offset: number;
}>;


export type NotesQuery = { notes: Array<{ id: string, text: string, pinned: boolean, author: string, occurredAt: string, laterNote: { id: string } | null }> };

export type PinMutationVariables = Exact<{
  id: string | number;
  pinned: boolean;
}>;


export type PinMutation = { pin:
    | { id: string }
    | { id: string }
    | { id: string }
    | { id: string }
   };

export type ArchiveMutationVariables = Exact<{
  id: string | number;
  archived: boolean;
}>;


export type ArchiveMutation = { archive:
    | { id: string }
    | { id: string }
    | { id: string }
    | { id: string }
   };

export type IdentityQueryVariables = Exact<{
  name: string;
}>;


export type IdentityQuery = { entity: { aliases: Array<string>, id: string, name: string, type: Types.EntityType, merges: Array<{ rung: Types.MergeRung, recordedAt: string, entity: { id: string, name: string, type: Types.EntityType } }> } | null };

export type LookalikesQueryVariables = Exact<{
  limit: number;
  offset: number;
}>;


export type LookalikesQuery = { lookalikes: Array<{ entity: { id: string, name: string, type: Types.EntityType, mentions: { nodes: Array<{ text: string }> } }, other: { id: string, name: string, type: Types.EntityType, mentions: { nodes: Array<{ text: string }> } } }> };

export type CandidateFragment = { id: string, name: string, type: Types.EntityType, mentions: { nodes: Array<{ text: string }> } };

export type MergeMutationVariables = Exact<{
  entity: string;
  into: string;
}>;


export type MergeMutation = { mergeEntities: { id: string } };

export type UnmergeMutationVariables = Exact<{
  entity: string;
}>;


export type UnmergeMutation = { unmergeEntity: { id: string } };

export type MarkDistinctMutationVariables = Exact<{
  entity: string;
  from: string;
}>;


export type MarkDistinctMutation = { markDistinct: { id: string } };

export type QuarantineQueryVariables = Exact<{
  limit: number;
  offset: number;
}>;


export type QuarantineQuery = { quarantine: Array<{ quarantineReason: Types.QuarantineReason | null, id: string, kind: Types.MemoryKind, form: Types.MemoryForm | null, state: Types.MemoryState, text: string, speaker: string | null, role: Types.Role | null, author: string | null, occurredAt: string, document: { id: string, title: string | null, key: string | null } | null }> };

export type ReleaseMutationVariables = Exact<{
  id: string | number;
}>;


export type ReleaseMutation = { release: Array<{ id: string }> };

export type FailedJobsQueryVariables = Exact<{ [key: string]: never; }>;


export type FailedJobsQuery = { jobs: Array<{ id: string, kind: string, attempts: number, error: string | null }> };

export type RetryMutationVariables = Exact<{
  ids?: Array<string | number> | string | number | null | undefined;
}>;


export type RetryMutation = { retryJobs: number };

export type CoreBlocksQueryVariables = Exact<{ [key: string]: never; }>;


export type CoreBlocksQuery = { coreBlocks: Array<{ name: string, version: number, text: string, description: string | null, locked: boolean, content: string, digest: { text: string } | null }> };

export type BlockFragment = { name: string, version: number, text: string, description: string | null, locked: boolean, content: string, digest: { text: string } | null };

export type EditBlockMutationVariables = Exact<{
  name: string;
  version: number;
  text?: string | null | undefined;
  description?: string | null | undefined;
  locked?: boolean | null | undefined;
}>;


export type EditBlockMutation = { editCoreBlock: { name: string, version: number, text: string, description: string | null, locked: boolean, content: string, digest: { text: string } | null } };

export type FindDocumentsQueryVariables = Exact<{
  words: string;
}>;


export type FindDocumentsQuery = { documents: Array<{ id: string, kind: Types.MemoryKind, title: string | null, key: string | null, occurredAt: string, passages: { nodes: Array<{ text: string }> } }> };

export type EraseMutationVariables = Exact<{
  documentIds?: Array<string | number> | string | number | null | undefined;
  memoryIds?: Array<string | number> | string | number | null | undefined;
  entityIds?: Array<string | number> | string | number | null | undefined;
  dryRun: boolean;
}>;


export type EraseMutation = { erase: { documents: number, memories: number, derived: number, facts: number, entities: number, redacted: number, redactions: Array<{ place: Types.RedactionPlace, before: string | null, after: string | null }>, passages: Array<{ id: string, kind: Types.MemoryKind, form: Types.MemoryForm | null, state: Types.MemoryState, text: string, speaker: string | null, role: Types.Role | null, author: string | null, occurredAt: string, document: { id: string, title: string | null, key: string | null } | null }>, wholeDocuments: Array<{ id: string, kind: Types.MemoryKind, title: string | null, key: string | null, occurredAt: string, passages: { nodes: Array<{ text: string }> } }> } };

export type PassageQueryVariables = Exact<{
  id: string | number;
}>;


export type PassageQuery = { memories: Array<{ from: number | null, to: number | null, id: string, kind: Types.MemoryKind, form: Types.MemoryForm | null, state: Types.MemoryState, text: string, speaker: string | null, role: Types.Role | null, author: string | null, occurredAt: string, document: { id: string, title: string | null, key: string | null } | null }> };

export type StretchQueryVariables = Exact<{
  id: string | number;
  from: number;
  to: number;
}>;


export type StretchQuery = { document: { id: string, kind: Types.MemoryKind, title: string | null, key: string | null, tags: Array<string>, occurredAt: string, recordedAt: string, length: number, text: string, about: { id: string, name: string, type: Types.EntityType } | null, summary: { text: string } | null } | null };

export type DreamtFragment = { id: string, state: Types.RunState, trigger: Types.DreamTrigger, progress: number, seconds: number, tokens: number, queuedAt: string, passes: Array<{ name: string, phase: Types.DreamPhase, state: Types.RunState, progress: number, changes: number, reason: string | null, seconds: number, details: Array<{ what: string, count: number }> }> };

export type DreamsQueryVariables = Exact<{ [key: string]: never; }>;


export type DreamsQuery = { dreams: Array<{ id: string, state: Types.RunState, trigger: Types.DreamTrigger, progress: number, seconds: number, tokens: number, queuedAt: string, passes: Array<{ name: string, phase: Types.DreamPhase, state: Types.RunState, progress: number, changes: number, reason: string | null, seconds: number, details: Array<{ what: string, count: number }> }> }> };

export type DreamQueryVariables = Exact<{
  id: string | number;
}>;


export type DreamQuery = { dream: { id: string, state: Types.RunState, trigger: Types.DreamTrigger, progress: number, seconds: number, tokens: number, queuedAt: string, passes: Array<{ name: string, phase: Types.DreamPhase, state: Types.RunState, progress: number, changes: number, reason: string | null, seconds: number, details: Array<{ what: string, count: number }> }> } | null };

export type WrittenQueryVariables = Exact<{
  id: string | number;
  limit: number;
  offset: number;
}>;


export type WrittenQuery = { dream: { passes: Array<{ name: string, memories: Array<{ id: string, kind: Types.MemoryKind, form: Types.MemoryForm | null, state: Types.MemoryState, text: string, speaker: string | null, role: Types.Role | null, author: string | null, occurredAt: string, sources: Array<{ id: string, kind: Types.MemoryKind, form: Types.MemoryForm | null, state: Types.MemoryState, text: string, speaker: string | null, role: Types.Role | null, author: string | null, occurredAt: string, document: { id: string, title: string | null, key: string | null } | null }>, document: { id: string, title: string | null, key: string | null } | null }> }> } | null };

export type StartDreamMutationVariables = Exact<{ [key: string]: never; }>;


export type StartDreamMutation = { startDream: { id: string } };

export type CancelDreamMutationVariables = Exact<{
  id: string | number;
}>;


export type CancelDreamMutation = { cancelDream: { id: string } };

export type DreamsProgressSubscriptionVariables = Exact<{ [key: string]: never; }>;


export type DreamsProgressSubscription = { dreamProgress: { id: string, state: Types.RunState, trigger: Types.DreamTrigger, progress: number, seconds: number, tokens: number, queuedAt: string, passes: Array<{ name: string, phase: Types.DreamPhase, state: Types.RunState, progress: number, changes: number, reason: string | null, seconds: number, details: Array<{ what: string, count: number }> }> } };

export type NeighbourhoodQueryVariables = Exact<{
  name: string;
  validAt?: string | null | undefined;
}>;


export type NeighbourhoodQuery = { entity: { id: string, name: string, type: Types.EntityType, community: { id: string, name: string, summary: { text: string } | null } | null, timeline: { nodes: Array<{ id: string, predicate: string, detail: string | null, period: string, disputed: boolean, subject: { id: string, name: string, type: Types.EntityType, timeline: { nodes: Array<{ id: string, predicate: string, detail: string | null, period: string, disputed: boolean, subject: { id: string, name: string, type: Types.EntityType }, object: { id: string, name: string, type: Types.EntityType } }> } }, object: { id: string, name: string, type: Types.EntityType, timeline: { nodes: Array<{ id: string, predicate: string, detail: string | null, period: string, disputed: boolean, subject: { id: string, name: string, type: Types.EntityType }, object: { id: string, name: string, type: Types.EntityType } }> } } }>, pageInfo: { hasNextPage: boolean } }, mentions: { pageInfo: { hasNextPage: boolean }, nodes: Array<{ occurredAt: string, entities: Array<{ id: string, name: string, type: Types.EntityType }> }> } } | null };

export type TiedFragment = { timeline: { nodes: Array<{ id: string, predicate: string, detail: string | null, period: string, disputed: boolean, subject: { id: string, name: string, type: Types.EntityType }, object: { id: string, name: string, type: Types.EntityType } }> } };

export type GroupedFragment = { id: string, name: string, size: number, summary: { text: string } | null };

export type CommunitiesQueryVariables = Exact<{
  validAt?: string | null | undefined;
  limit: number;
  offset: number;
}>;


export type CommunitiesQuery = { communities: Array<{ id: string, name: string, size: number, members: Array<{ id: string, name: string, type: Types.EntityType, timeline: { nodes: Array<{ id: string, predicate: string, detail: string | null, period: string, disputed: boolean, subject: { id: string, name: string, type: Types.EntityType }, object: { id: string, name: string, type: Types.EntityType } }> } }>, summary: { text: string } | null }> };

export type CommunityQueryVariables = Exact<{
  id: string | number;
  validAt?: string | null | undefined;
}>;


export type CommunityQuery = { communities: Array<{ id: string, name: string, size: number, parent: { id: string, name: string } | null, children: Array<{ id: string, name: string, size: number, summary: { text: string } | null }>, members: Array<{ id: string, name: string, type: Types.EntityType, mentions: { nodes: Array<{ occurredAt: string, entities: Array<{ id: string, name: string, type: Types.EntityType }> }> }, timeline: { nodes: Array<{ id: string, predicate: string, detail: string | null, period: string, disputed: boolean, subject: { id: string, name: string, type: Types.EntityType }, object: { id: string, name: string, type: Types.EntityType } }> } }>, summary: { text: string } | null }> };

export type EntranceQueryVariables = Exact<{ [key: string]: never; }>;


export type EntranceQuery = { caller: { name: string, rights: Types.CallerRights, spaces: Array<string> }, spaces: Array<{ name: string }>, usual: Array<{ name: string }> };

export type SpacesQueryVariables = Exact<{
  prefix: string;
}>;


export type SpacesQuery = { spaces: Array<{ name: string, documents: number }> };

export type PulseQueryVariables = Exact<{ [key: string]: never; }>;


export type PulseQuery = { status: { pendingJobs: number, failedJobs: number, problems: Array<string> } };

export type ContentsQueryVariables = Exact<{ [key: string]: never; }>;


export type ContentsQuery = { documents: Array<{ id: string }>, entities: Array<{ id: string }> };

export type DreamOfDemoMutationVariables = Exact<{ [key: string]: never; }>;


export type DreamOfDemoMutation = { startDream: { id: string } };

export type HistoryQueryVariables = Exact<{
  entity?: string | null | undefined;
  name: string;
  isNamed: boolean;
  predicate?: string | null | undefined;
  newestFirst: boolean;
  first: number;
  after?: string | null | undefined;
}>;


export type HistoryQuery = { entity?: { aliases: Array<string>, id: string, name: string, type: Types.EntityType } | null, timeline: { nodes: Array<{ validFrom: string | null, validFromPrecision: Types.Precision | null, validFromBasis: Types.DateBasis | null, validTo: string | null, validToPrecision: Types.Precision | null, validToBasis: Types.DateBasis | null, recordedAt: string, expiredAt: string | null, id: string, predicate: string, detail: string | null, period: string, disputed: boolean, subject: { id: string, name: string, type: Types.EntityType, mergedInto: { id: string, name: string, type: Types.EntityType } | null }, object: { id: string, name: string, type: Types.EntityType, mergedInto: { id: string, name: string, type: Types.EntityType } | null } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type BeliefFragment = { validFrom: string | null, validFromPrecision: Types.Precision | null, validFromBasis: Types.DateBasis | null, validTo: string | null, validToPrecision: Types.Precision | null, validToBasis: Types.DateBasis | null, recordedAt: string, expiredAt: string | null, id: string, predicate: string, detail: string | null, period: string, disputed: boolean, subject: { id: string, name: string, type: Types.EntityType, mergedInto: { id: string, name: string, type: Types.EntityType } | null }, object: { id: string, name: string, type: Types.EntityType, mergedInto: { id: string, name: string, type: Types.EntityType } | null } };

export type FactEvidenceQueryVariables = Exact<{
  id: string | number;
}>;


export type FactEvidenceQuery = { fact: { trust: Types.Trust, validFrom: string | null, validFromPrecision: Types.Precision | null, validFromBasis: Types.DateBasis | null, validTo: string | null, validToPrecision: Types.Precision | null, validToBasis: Types.DateBasis | null, recordedAt: string, expiredAt: string | null, id: string, predicate: string, detail: string | null, period: string, disputed: boolean, replacedBy: Array<{ id: string, predicate: string, detail: string | null, period: string, disputed: boolean, subject: { id: string, name: string, type: Types.EntityType }, object: { id: string, name: string, type: Types.EntityType } }>, evidence: Array<{ from: number, to: number, memory: { id: string, kind: Types.MemoryKind, form: Types.MemoryForm | null, state: Types.MemoryState, text: string, speaker: string | null, role: Types.Role | null, author: string | null, occurredAt: string, document: { id: string, title: string | null, key: string | null } | null } }>, subject: { id: string, name: string, type: Types.EntityType, mergedInto: { id: string, name: string, type: Types.EntityType } | null }, object: { id: string, name: string, type: Types.EntityType, mergedInto: { id: string, name: string, type: Types.EntityType } | null } } | null };

export type RetractMutationVariables = Exact<{
  id: string | number;
}>;


export type RetractMutation = { retractFact: { id: string } };

export type FactsChangeSubscriptionVariables = Exact<{ [key: string]: never; }>;


export type FactsChangeSubscription = { factChanges: { recorded: Array<{ id: string }>, expired: Array<{ id: string }> } };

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
export const ListedFragmentDoc = new TypedDocumentString(`
    fragment Listed on Document {
  id
  kind
  title
  key
  occurredAt
  passages(first: 1) {
    nodes {
      text
    }
  }
}
    `, {"fragmentName":"Listed"}) as unknown as TypedDocumentString<ListedFragment, unknown>;
export const NamedFragmentDoc = new TypedDocumentString(`
    fragment Named on Entity {
  id
  name
  type
}
    `, {"fragmentName":"Named"}) as unknown as TypedDocumentString<NamedFragment, unknown>;
export const WordedFragmentDoc = new TypedDocumentString(`
    fragment Worded on Fact {
  id
  subject {
    ...Named
  }
  predicate
  object {
    ...Named
  }
  detail
  period
  disputed
}
    fragment Named on Entity {
  id
  name
  type
}`, {"fragmentName":"Worded"}) as unknown as TypedDocumentString<WordedFragment, unknown>;
export const ShownFragmentDoc = new TypedDocumentString(`
    fragment Shown on Memory {
  id
  kind
  form
  state
  text
  speaker
  role
  author
  occurredAt
  document {
    id
    title
    key
  }
}
    `, {"fragmentName":"Shown"}) as unknown as TypedDocumentString<ShownFragment, unknown>;
export const FoundFragmentDoc = new TypedDocumentString(`
    fragment Found on Hit {
  rank
  score
  confidence
  signals {
    signal
    contribution
  }
  outdated {
    from
    to
    reason
    successors {
      ...Worded
    }
    latest {
      quote
    }
  }
  conflicts {
    earlier {
      memory {
        id
      }
    }
    later {
      quote
    }
  }
  memory {
    ...Shown
    from
    to
    document {
      length
    }
    sources(first: 5) {
      ...Shown
    }
  }
}
    fragment Named on Entity {
  id
  name
  type
}
fragment Shown on Memory {
  id
  kind
  form
  state
  text
  speaker
  role
  author
  occurredAt
  document {
    id
    title
    key
  }
}
fragment Worded on Fact {
  id
  subject {
    ...Named
  }
  predicate
  object {
    ...Named
  }
  detail
  period
  disputed
}`, {"fragmentName":"Found"}) as unknown as TypedDocumentString<FoundFragment, unknown>;
export const CandidateFragmentDoc = new TypedDocumentString(`
    fragment Candidate on Entity {
  ...Named
  mentions(first: 1) {
    nodes {
      text
    }
  }
}
    fragment Named on Entity {
  id
  name
  type
}`, {"fragmentName":"Candidate"}) as unknown as TypedDocumentString<CandidateFragment, unknown>;
export const BlockFragmentDoc = new TypedDocumentString(`
    fragment Block on CoreBlock {
  name
  version
  text
  description
  locked
  content
  digest {
    text
  }
}
    `, {"fragmentName":"Block"}) as unknown as TypedDocumentString<BlockFragment, unknown>;
export const DreamtFragmentDoc = new TypedDocumentString(`
    fragment Dreamt on Dream {
  id
  state
  trigger
  progress
  seconds
  tokens
  queuedAt
  passes {
    name
    phase
    state
    progress
    changes
    reason
    seconds
    details {
      what
      count
    }
  }
}
    `, {"fragmentName":"Dreamt"}) as unknown as TypedDocumentString<DreamtFragment, unknown>;
export const TiedFragmentDoc = new TypedDocumentString(`
    fragment Tied on Entity {
  timeline(validAt: $validAt, newestFirst: true, first: 6) {
    nodes {
      ...Worded
    }
  }
}
    fragment Named on Entity {
  id
  name
  type
}
fragment Worded on Fact {
  id
  subject {
    ...Named
  }
  predicate
  object {
    ...Named
  }
  detail
  period
  disputed
}`, {"fragmentName":"Tied"}) as unknown as TypedDocumentString<TiedFragment, unknown>;
export const GroupedFragmentDoc = new TypedDocumentString(`
    fragment Grouped on Community {
  id
  name
  size
  summary {
    text
  }
}
    `, {"fragmentName":"Grouped"}) as unknown as TypedDocumentString<GroupedFragment, unknown>;
export const BeliefFragmentDoc = new TypedDocumentString(`
    fragment Belief on Fact {
  ...Worded
  subject {
    mergedInto {
      ...Named
    }
  }
  object {
    mergedInto {
      ...Named
    }
  }
  validFrom
  validFromPrecision
  validFromBasis
  validTo
  validToPrecision
  validToBasis
  recordedAt
  expiredAt
}
    fragment Named on Entity {
  id
  name
  type
}
fragment Worded on Fact {
  id
  subject {
    ...Named
  }
  predicate
  object {
    ...Named
  }
  detail
  period
  disputed
}`, {"fragmentName":"Belief"}) as unknown as TypedDocumentString<BeliefFragment, unknown>;
export const SearchEntitiesDocument = new TypedDocumentString(`
    query SearchEntities($prefix: String!) {
  searchEntities(prefix: $prefix, first: 12) {
    ...Named
    key
  }
}
    fragment Named on Entity {
  id
  name
  type
}`) as unknown as TypedDocumentString<SearchEntitiesQuery, SearchEntitiesQueryVariables>;
export const LeadingEntitiesDocument = new TypedDocumentString(`
    query LeadingEntities {
  entities(where: {rank: {gte: 0}}, sort: [{rank: DESC}], limit: 12) {
    ...Named
    key
  }
}
    fragment Named on Entity {
  id
  name
  type
}`) as unknown as TypedDocumentString<LeadingEntitiesQuery, LeadingEntitiesQueryVariables>;
export const AskDocument = new TypedDocumentString(`
    query Ask($input: RecallInput!) {
  recall(input: $input) {
    lowConfidence
    notices
    facts {
      ...Worded
    }
    hits {
      ...Found
    }
  }
}
    fragment Named on Entity {
  id
  name
  type
}
fragment Shown on Memory {
  id
  kind
  form
  state
  text
  speaker
  role
  author
  occurredAt
  document {
    id
    title
    key
  }
}
fragment Worded on Fact {
  id
  subject {
    ...Named
  }
  predicate
  object {
    ...Named
  }
  detail
  period
  disputed
}
fragment Found on Hit {
  rank
  score
  confidence
  signals {
    signal
    contribution
  }
  outdated {
    from
    to
    reason
    successors {
      ...Worded
    }
    latest {
      quote
    }
  }
  conflicts {
    earlier {
      memory {
        id
      }
    }
    later {
      quote
    }
  }
  memory {
    ...Shown
    from
    to
    document {
      length
    }
    sources(first: 5) {
      ...Shown
    }
  }
}`) as unknown as TypedDocumentString<AskQuery, AskQueryVariables>;
export const TrackDocument = new TypedDocumentString(`
    query Track($input: RecallInput!) {
  recall(input: $input) {
    id
  }
}
    `) as unknown as TypedDocumentString<TrackQuery, TrackQueryVariables>;
export const JudgeDocument = new TypedDocumentString(`
    mutation Judge($recallId: ID!, $cited: [ID!], $deadEnds: [ID!]) {
  giveFeedback(recallId: $recallId, cited: $cited, deadEnds: $deadEnds) {
    notices
  }
}
    `) as unknown as TypedDocumentString<JudgeMutation, JudgeMutationVariables>;
export const CategoriesDocument = new TypedDocumentString(`
    query Categories {
  categories {
    name
  }
}
    `) as unknown as TypedDocumentString<CategoriesQuery, CategoriesQueryVariables>;
export const OverviewDocument = new TypedDocumentString(`
    query Overview {
  status {
    documents
    memories
    entities
    facts
  }
  documents(sort: [{recordedAt: DESC}], limit: 8) {
    ...Listed
  }
}
    fragment Listed on Document {
  id
  kind
  title
  key
  occurredAt
  passages(first: 1) {
    nodes {
      text
    }
  }
}`) as unknown as TypedDocumentString<OverviewQuery, OverviewQueryVariables>;
export const AddNoteDocument = new TypedDocumentString(`
    mutation AddNote($input: NoteInput!) {
  writeNote(input: $input) {
    outcome
    notices
    replaced {
      text
    }
  }
}
    `) as unknown as TypedDocumentString<AddNoteMutation, AddNoteMutationVariables>;
export const AddFactDocument = new TypedDocumentString(`
    mutation AddFact($fact: FactInput!) {
  assertFacts(facts: [$fact]) {
    ...Worded
  }
}
    fragment Named on Entity {
  id
  name
  type
}
fragment Worded on Fact {
  id
  subject {
    ...Named
  }
  predicate
  object {
    ...Named
  }
  detail
  period
  disputed
}`) as unknown as TypedDocumentString<AddFactMutation, AddFactMutationVariables>;
export const PredicatesDocument = new TypedDocumentString(`
    query Predicates {
  predicates {
    name
  }
}
    `) as unknown as TypedDocumentString<PredicatesQuery, PredicatesQueryVariables>;
export const NotesDocument = new TypedDocumentString(`
    query Notes($states: [MemoryState!], $limit: Int!, $offset: Int!) {
  notes(where: {states: $states}, limit: $limit, offset: $offset) {
    id
    text
    pinned
    author
    occurredAt
    laterNote {
      id
    }
  }
}
    `) as unknown as TypedDocumentString<NotesQuery, NotesQueryVariables>;
export const PinDocument = new TypedDocumentString(`
    mutation Pin($id: ID!, $pinned: Boolean!) {
  pin(id: $id, pinned: $pinned) {
    id
  }
}
    `) as unknown as TypedDocumentString<PinMutation, PinMutationVariables>;
export const ArchiveDocument = new TypedDocumentString(`
    mutation Archive($id: ID!, $archived: Boolean!) {
  archive(id: $id, archived: $archived) {
    id
  }
}
    `) as unknown as TypedDocumentString<ArchiveMutation, ArchiveMutationVariables>;
export const IdentityDocument = new TypedDocumentString(`
    query Identity($name: String!) {
  entity(name: $name) {
    ...Named
    aliases
    merges {
      rung
      recordedAt
      entity {
        ...Named
      }
    }
  }
}
    fragment Named on Entity {
  id
  name
  type
}`) as unknown as TypedDocumentString<IdentityQuery, IdentityQueryVariables>;
export const LookalikesDocument = new TypedDocumentString(`
    query Lookalikes($limit: Int!, $offset: Int!) {
  lookalikes(limit: $limit, offset: $offset) {
    entity {
      ...Candidate
    }
    other {
      ...Candidate
    }
  }
}
    fragment Named on Entity {
  id
  name
  type
}
fragment Candidate on Entity {
  ...Named
  mentions(first: 1) {
    nodes {
      text
    }
  }
}`) as unknown as TypedDocumentString<LookalikesQuery, LookalikesQueryVariables>;
export const MergeDocument = new TypedDocumentString(`
    mutation Merge($entity: String!, $into: String!) {
  mergeEntities(entity: $entity, into: $into) {
    id
  }
}
    `) as unknown as TypedDocumentString<MergeMutation, MergeMutationVariables>;
export const UnmergeDocument = new TypedDocumentString(`
    mutation Unmerge($entity: String!) {
  unmergeEntity(entity: $entity) {
    id
  }
}
    `) as unknown as TypedDocumentString<UnmergeMutation, UnmergeMutationVariables>;
export const MarkDistinctDocument = new TypedDocumentString(`
    mutation MarkDistinct($entity: String!, $from: String!) {
  markDistinct(entity: $entity, from: $from) {
    id
  }
}
    `) as unknown as TypedDocumentString<MarkDistinctMutation, MarkDistinctMutationVariables>;
export const QuarantineDocument = new TypedDocumentString(`
    query Quarantine($limit: Int!, $offset: Int!) {
  quarantine(limit: $limit, offset: $offset) {
    ...Shown
    quarantineReason
  }
}
    fragment Shown on Memory {
  id
  kind
  form
  state
  text
  speaker
  role
  author
  occurredAt
  document {
    id
    title
    key
  }
}`) as unknown as TypedDocumentString<QuarantineQuery, QuarantineQueryVariables>;
export const ReleaseDocument = new TypedDocumentString(`
    mutation Release($id: ID!) {
  release(memoryIds: [$id]) {
    id
  }
}
    `) as unknown as TypedDocumentString<ReleaseMutation, ReleaseMutationVariables>;
export const FailedJobsDocument = new TypedDocumentString(`
    query FailedJobs {
  jobs(state: FAILED) {
    id
    kind
    attempts
    error
  }
}
    `) as unknown as TypedDocumentString<FailedJobsQuery, FailedJobsQueryVariables>;
export const RetryDocument = new TypedDocumentString(`
    mutation Retry($ids: [ID!]) {
  retryJobs(ids: $ids)
}
    `) as unknown as TypedDocumentString<RetryMutation, RetryMutationVariables>;
export const CoreBlocksDocument = new TypedDocumentString(`
    query CoreBlocks {
  coreBlocks {
    ...Block
  }
}
    fragment Block on CoreBlock {
  name
  version
  text
  description
  locked
  content
  digest {
    text
  }
}`) as unknown as TypedDocumentString<CoreBlocksQuery, CoreBlocksQueryVariables>;
export const EditBlockDocument = new TypedDocumentString(`
    mutation EditBlock($name: String!, $version: Int!, $text: String, $description: String, $locked: Boolean) {
  editCoreBlock(
    name: $name
    version: $version
    text: $text
    description: $description
    locked: $locked
  ) {
    ...Block
  }
}
    fragment Block on CoreBlock {
  name
  version
  text
  description
  locked
  content
  digest {
    text
  }
}`) as unknown as TypedDocumentString<EditBlockMutation, EditBlockMutationVariables>;
export const FindDocumentsDocument = new TypedDocumentString(`
    query FindDocuments($words: String!) {
  documents(
    where: {OR: [{title: {contains: $words}}, {key: {contains: $words}}]}
    sort: [{recordedAt: DESC}]
    limit: 8
  ) {
    ...Listed
  }
}
    fragment Listed on Document {
  id
  kind
  title
  key
  occurredAt
  passages(first: 1) {
    nodes {
      text
    }
  }
}`) as unknown as TypedDocumentString<FindDocumentsQuery, FindDocumentsQueryVariables>;
export const EraseDocument = new TypedDocumentString(`
    mutation Erase($documentIds: [ID!], $memoryIds: [ID!], $entityIds: [ID!], $dryRun: Boolean!) {
  erase(
    documentIds: $documentIds
    memoryIds: $memoryIds
    entityIds: $entityIds
    dryRun: $dryRun
  ) {
    documents
    memories
    derived
    facts
    entities
    redacted
    redactions(limit: 50) {
      place
      before
      after
    }
    passages(limit: 50) {
      ...Shown
    }
    wholeDocuments(limit: 20) {
      ...Listed
    }
  }
}
    fragment Shown on Memory {
  id
  kind
  form
  state
  text
  speaker
  role
  author
  occurredAt
  document {
    id
    title
    key
  }
}
fragment Listed on Document {
  id
  kind
  title
  key
  occurredAt
  passages(first: 1) {
    nodes {
      text
    }
  }
}`) as unknown as TypedDocumentString<EraseMutation, EraseMutationVariables>;
export const PassageDocument = new TypedDocumentString(`
    query Passage($id: ID!) {
  memories(
    where: {id: {eq: $id}, state: {in: [ACTIVE, ARCHIVED, SUPERSEDED, QUARANTINED]}}
  ) {
    ...Shown
    from
    to
  }
}
    fragment Shown on Memory {
  id
  kind
  form
  state
  text
  speaker
  role
  author
  occurredAt
  document {
    id
    title
    key
  }
}`) as unknown as TypedDocumentString<PassageQuery, PassageQueryVariables>;
export const StretchDocument = new TypedDocumentString(`
    query Stretch($id: ID!, $from: Int!, $to: Int!) {
  document(id: $id) {
    id
    kind
    title
    key
    tags
    occurredAt
    recordedAt
    length
    text(from: $from, to: $to)
    about {
      ...Named
    }
    summary {
      text
    }
  }
}
    fragment Named on Entity {
  id
  name
  type
}`) as unknown as TypedDocumentString<StretchQuery, StretchQueryVariables>;
export const DreamsDocument = new TypedDocumentString(`
    query Dreams {
  dreams(limit: 12) {
    ...Dreamt
  }
}
    fragment Dreamt on Dream {
  id
  state
  trigger
  progress
  seconds
  tokens
  queuedAt
  passes {
    name
    phase
    state
    progress
    changes
    reason
    seconds
    details {
      what
      count
    }
  }
}`) as unknown as TypedDocumentString<DreamsQuery, DreamsQueryVariables>;
export const DreamDocument = new TypedDocumentString(`
    query Dream($id: ID!) {
  dream(id: $id) {
    ...Dreamt
  }
}
    fragment Dreamt on Dream {
  id
  state
  trigger
  progress
  seconds
  tokens
  queuedAt
  passes {
    name
    phase
    state
    progress
    changes
    reason
    seconds
    details {
      what
      count
    }
  }
}`) as unknown as TypedDocumentString<DreamQuery, DreamQueryVariables>;
export const WrittenDocument = new TypedDocumentString(`
    query Written($id: ID!, $limit: Int!, $offset: Int!) {
  dream(id: $id) {
    passes {
      name
      memories(limit: $limit, offset: $offset) {
        ...Shown
        sources(first: 4) {
          ...Shown
        }
      }
    }
  }
}
    fragment Shown on Memory {
  id
  kind
  form
  state
  text
  speaker
  role
  author
  occurredAt
  document {
    id
    title
    key
  }
}`) as unknown as TypedDocumentString<WrittenQuery, WrittenQueryVariables>;
export const StartDreamDocument = new TypedDocumentString(`
    mutation StartDream {
  startDream {
    id
  }
}
    `) as unknown as TypedDocumentString<StartDreamMutation, StartDreamMutationVariables>;
export const CancelDreamDocument = new TypedDocumentString(`
    mutation CancelDream($id: ID!) {
  cancelDream(id: $id) {
    id
  }
}
    `) as unknown as TypedDocumentString<CancelDreamMutation, CancelDreamMutationVariables>;
export const DreamsProgressDocument = new TypedDocumentString(`
    subscription DreamsProgress {
  dreamProgress {
    ...Dreamt
  }
}
    fragment Dreamt on Dream {
  id
  state
  trigger
  progress
  seconds
  tokens
  queuedAt
  passes {
    name
    phase
    state
    progress
    changes
    reason
    seconds
    details {
      what
      count
    }
  }
}`) as unknown as TypedDocumentString<DreamsProgressSubscription, DreamsProgressSubscriptionVariables>;
export const NeighbourhoodDocument = new TypedDocumentString(`
    query Neighbourhood($name: String!, $validAt: Moment) {
  entity(name: $name) {
    ...Named
    community {
      id
      name
      summary {
        text
      }
    }
    timeline(validAt: $validAt, newestFirst: true, first: 30) {
      nodes {
        ...Worded
        subject {
          ...Tied
        }
        object {
          ...Tied
        }
      }
      pageInfo {
        hasNextPage
      }
    }
    mentions(first: 100) {
      pageInfo {
        hasNextPage
      }
      nodes {
        occurredAt
        entities {
          ...Named
        }
      }
    }
  }
}
    fragment Named on Entity {
  id
  name
  type
}
fragment Worded on Fact {
  id
  subject {
    ...Named
  }
  predicate
  object {
    ...Named
  }
  detail
  period
  disputed
}
fragment Tied on Entity {
  timeline(validAt: $validAt, newestFirst: true, first: 6) {
    nodes {
      ...Worded
    }
  }
}`) as unknown as TypedDocumentString<NeighbourhoodQuery, NeighbourhoodQueryVariables>;
export const CommunitiesDocument = new TypedDocumentString(`
    query Communities($validAt: Moment, $limit: Int!, $offset: Int!) {
  communities(
    where: {parentId: {eq: null}}
    sort: [{size: DESC}]
    limit: $limit
    offset: $offset
  ) {
    ...Grouped
    members(limit: 5) {
      ...Named
      ...Tied
    }
  }
}
    fragment Named on Entity {
  id
  name
  type
}
fragment Worded on Fact {
  id
  subject {
    ...Named
  }
  predicate
  object {
    ...Named
  }
  detail
  period
  disputed
}
fragment Tied on Entity {
  timeline(validAt: $validAt, newestFirst: true, first: 6) {
    nodes {
      ...Worded
    }
  }
}
fragment Grouped on Community {
  id
  name
  size
  summary {
    text
  }
}`) as unknown as TypedDocumentString<CommunitiesQuery, CommunitiesQueryVariables>;
export const CommunityDocument = new TypedDocumentString(`
    query Community($id: ID!, $validAt: Moment) {
  communities(where: {id: {eq: $id}}, limit: 1) {
    ...Grouped
    parent {
      id
      name
    }
    children(limit: 20) {
      ...Grouped
    }
    members(limit: 36) {
      ...Named
      ...Tied
      mentions(first: 8) {
        nodes {
          occurredAt
          entities {
            ...Named
          }
        }
      }
    }
  }
}
    fragment Named on Entity {
  id
  name
  type
}
fragment Worded on Fact {
  id
  subject {
    ...Named
  }
  predicate
  object {
    ...Named
  }
  detail
  period
  disputed
}
fragment Tied on Entity {
  timeline(validAt: $validAt, newestFirst: true, first: 6) {
    nodes {
      ...Worded
    }
  }
}
fragment Grouped on Community {
  id
  name
  size
  summary {
    text
  }
}`) as unknown as TypedDocumentString<CommunityQuery, CommunityQueryVariables>;
export const EntranceDocument = new TypedDocumentString(`
    query Entrance {
  caller {
    name
    rights
    spaces
  }
  spaces(limit: 1) {
    name
  }
  usual: spaces(prefix: "default", limit: 1) {
    name
  }
}
    `) as unknown as TypedDocumentString<EntranceQuery, EntranceQueryVariables>;
export const SpacesDocument = new TypedDocumentString(`
    query Spaces($prefix: String!) {
  spaces(prefix: $prefix, limit: 50) {
    name
    documents
  }
}
    `) as unknown as TypedDocumentString<SpacesQuery, SpacesQueryVariables>;
export const PulseDocument = new TypedDocumentString(`
    query Pulse {
  status {
    pendingJobs
    failedJobs
    problems
  }
}
    `) as unknown as TypedDocumentString<PulseQuery, PulseQueryVariables>;
export const ContentsDocument = new TypedDocumentString(`
    query Contents {
  documents(limit: 1) {
    id
  }
  entities(limit: 1) {
    id
  }
}
    `) as unknown as TypedDocumentString<ContentsQuery, ContentsQueryVariables>;
export const DreamOfDemoDocument = new TypedDocumentString(`
    mutation DreamOfDemo {
  startDream {
    id
  }
}
    `) as unknown as TypedDocumentString<DreamOfDemoMutation, DreamOfDemoMutationVariables>;
export const HistoryDocument = new TypedDocumentString(`
    query History($entity: String, $name: String!, $isNamed: Boolean!, $predicate: String, $newestFirst: Boolean!, $first: Int!, $after: String) {
  entity(name: $name) @include(if: $isNamed) {
    ...Named
    aliases
  }
  timeline(
    entity: $entity
    predicate: $predicate
    includeExpired: true
    newestFirst: $newestFirst
    first: $first
    after: $after
  ) {
    nodes {
      ...Belief
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    fragment Named on Entity {
  id
  name
  type
}
fragment Worded on Fact {
  id
  subject {
    ...Named
  }
  predicate
  object {
    ...Named
  }
  detail
  period
  disputed
}
fragment Belief on Fact {
  ...Worded
  subject {
    mergedInto {
      ...Named
    }
  }
  object {
    mergedInto {
      ...Named
    }
  }
  validFrom
  validFromPrecision
  validFromBasis
  validTo
  validToPrecision
  validToBasis
  recordedAt
  expiredAt
}`) as unknown as TypedDocumentString<HistoryQuery, HistoryQueryVariables>;
export const FactEvidenceDocument = new TypedDocumentString(`
    query FactEvidence($id: ID!) {
  fact(id: $id) {
    ...Belief
    trust
    replacedBy {
      ...Worded
    }
    evidence(first: 50) {
      from
      to
      memory {
        ...Shown
      }
    }
  }
}
    fragment Named on Entity {
  id
  name
  type
}
fragment Shown on Memory {
  id
  kind
  form
  state
  text
  speaker
  role
  author
  occurredAt
  document {
    id
    title
    key
  }
}
fragment Worded on Fact {
  id
  subject {
    ...Named
  }
  predicate
  object {
    ...Named
  }
  detail
  period
  disputed
}
fragment Belief on Fact {
  ...Worded
  subject {
    mergedInto {
      ...Named
    }
  }
  object {
    mergedInto {
      ...Named
    }
  }
  validFrom
  validFromPrecision
  validFromBasis
  validTo
  validToPrecision
  validToBasis
  recordedAt
  expiredAt
}`) as unknown as TypedDocumentString<FactEvidenceQuery, FactEvidenceQueryVariables>;
export const RetractDocument = new TypedDocumentString(`
    mutation Retract($id: ID!) {
  retractFact(id: $id) {
    id
  }
}
    `) as unknown as TypedDocumentString<RetractMutation, RetractMutationVariables>;
export const FactsChangeDocument = new TypedDocumentString(`
    subscription FactsChange {
  factChanges {
    recorded {
      id
    }
    expired {
      id
    }
  }
}
    `) as unknown as TypedDocumentString<FactsChangeSubscription, FactsChangeSubscriptionVariables>;