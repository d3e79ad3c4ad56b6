/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from './generated-types.ts';

import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
export type PageEndFragment = { hasNextPage: boolean, endCursor: string | null };

export type DocumentLineFragment = { id: string, kind: Types.MemoryKind, key: string | null, title: string | null, tags: Array<string>, length: number, occurredAt: string, recordedAt: string };

export type DocumentListQueryVariables = Exact<{
  where?: Types.DocumentWhere | null | undefined;
  sort?: Array<Types.DocumentSort> | Types.DocumentSort | null | undefined;
  limit?: number;
  offset?: number;
}>;


export type DocumentListQuery = { documents: Array<{ id: string, kind: Types.MemoryKind, key: string | null, title: string | null, tags: Array<string>, length: number, occurredAt: string, recordedAt: string }> };

export type DocumentIdsQueryVariables = Exact<{
  name: string;
  id: string | number;
}>;


export type DocumentIdsQuery = { byKey: { id: string } | null, byId: { id: string } | null };

export type DocumentDetailsQueryVariables = Exact<{
  id: string | number;
  to: number;
}>;


export type DocumentDetailsQuery = { document: { metadata: unknown, indexed: boolean, text: string, id: string, kind: Types.MemoryKind, key: string | null, title: string | null, tags: Array<string>, length: number, occurredAt: string, recordedAt: string, about: { id: string, name: string } | null, summary: { text: string } | null } | null };

export type DocumentTextQueryVariables = Exact<{
  id: string | number;
  from?: number | null | undefined;
  to?: number | null | undefined;
}>;


export type DocumentTextQuery = { document: { text: string } | null };

export type DocumentPassagesQueryVariables = Exact<{
  id: string | number;
  first?: number;
  after?: string | null | undefined;
}>;


export type DocumentPassagesQuery = { document: { passages: { nodes: Array<{ id: string, kind: Types.MemoryKind, state: Types.MemoryState, speaker: string | null, occurredAt: string, text: string }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } | null };

export type MemoryListQueryVariables = Exact<{
  where?: Types.MemoryWhere | null | undefined;
  limit?: number;
  offset?: number;
}>;


export type MemoryListQuery = { memories: Array<{ id: string, kind: Types.MemoryKind, state: Types.MemoryState, speaker: string | null, occurredAt: string, text: string }> };

export type MemoryDetailsQueryVariables = Exact<{
  id: string | number;
}>;


export type MemoryDetailsQuery = { memories: Array<{ form: Types.MemoryForm | null, role: Types.Role | null, author: string | null, trust: Types.Trust, quarantineReason: Types.QuarantineReason | null, importance: number, vitality: number, id: string, kind: Types.MemoryKind, state: Types.MemoryState, speaker: string | null, occurredAt: string, text: string, document: { id: string, key: string | null, title: string | null } | null, entities: Array<{ id: string, name: string }>, categories: Array<{ name: string }>, sources: Array<{ id: string, kind: Types.MemoryKind, state: Types.MemoryState, speaker: string | null, occurredAt: string, text: string }> }> };

export type EntityLineFragment = { id: string, name: string, type: Types.EntityType, key: string | null, aliases: Array<string>, rank: number | null };

export type EntityListQueryVariables = Exact<{
  where?: Types.EntityWhere | null | undefined;
  sort?: Array<Types.EntitySort> | Types.EntitySort | null | undefined;
  limit?: number;
  offset?: number;
}>;


export type EntityListQuery = { entities: Array<{ id: string, name: string, type: Types.EntityType, key: string | null, aliases: Array<string>, rank: number | null }> };

export type SearchEntitiesQueryVariables = Exact<{
  prefix: string;
  first?: number;
}>;


export type SearchEntitiesQuery = { searchEntities: Array<{ id: string, name: string, type: Types.EntityType, key: string | null, aliases: Array<string>, rank: number | null }> };

export type EntityDetailsQueryVariables = Exact<{
  name: string;
  first?: number;
}>;


export type EntityDetailsQuery = { entity: { recordedAt: string, id: string, name: string, type: Types.EntityType, key: string | null, aliases: Array<string>, rank: number | null, community: { id: string, name: string } | null, distinctFrom: Array<{ id: string, name: string }>, merges: Array<{ rung: Types.MergeRung, recordedAt: string, entity: { id: string, name: string } }>, neighbours: { nodes: Array<{ id: string, name: string }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } }, timeline: { nodes: Array<{ id: string, predicate: string, detail: string | null, period: string, validFrom: string | null, validTo: string | null, recordedAt: string, expiredAt: string | null, disputed: boolean, subject: { id: string, name: string }, object: { id: string, name: string } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } | null };

export type EntityMentionsQueryVariables = Exact<{
  name: string;
  first?: number;
  after?: string | null | undefined;
}>;


export type EntityMentionsQuery = { entity: { mentions: { nodes: Array<{ id: string, kind: Types.MemoryKind, state: Types.MemoryState, speaker: string | null, occurredAt: string, text: string }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } | null };

export type LookalikesQueryVariables = Exact<{
  limit?: number;
  offset?: number;
}>;


export type LookalikesQuery = { lookalikes: Array<{ similarity: number, entity: { id: string, name: string }, other: { id: string, name: string } }> };

export type MergeEntitiesMutationVariables = Exact<{
  entity: string;
  into: string;
}>;


export type MergeEntitiesMutation = { mergeEntities: { id: string, name: string, type: Types.EntityType, key: string | null, aliases: Array<string>, rank: number | null } };

export type UnmergeEntityMutationVariables = Exact<{
  entity: string;
}>;


export type UnmergeEntityMutation = { unmergeEntity: { id: string, name: string, type: Types.EntityType, key: string | null, aliases: Array<string>, rank: number | null } };

export type MarkDistinctMutationVariables = Exact<{
  entity: string;
  from: string;
}>;


export type MarkDistinctMutation = { markDistinct: { id: string, name: string, type: Types.EntityType, key: string | null, aliases: Array<string>, rank: number | null } };

export type RenameEntityMutationVariables = Exact<{
  entity: string;
  name: string;
}>;


export type RenameEntityMutation = { renameEntity: { id: string, name: string, type: Types.EntityType, key: string | null, aliases: Array<string>, rank: number | null } };

export type AddAliasMutationVariables = Exact<{
  entity: string;
  alias: string;
}>;


export type AddAliasMutation = { addAlias: { id: string, name: string, type: Types.EntityType, key: string | null, aliases: Array<string>, rank: number | null } };

export type FactDetailsQueryVariables = Exact<{
  id: string | number;
}>;


export type FactDetailsQuery = { fact: { trust: Types.Trust, validFromBasis: Types.DateBasis | null, validToBasis: Types.DateBasis | null, id: string, predicate: string, detail: string | null, period: string, validFrom: string | null, validTo: string | null, recordedAt: string, expiredAt: string | null, disputed: boolean, replacedBy: Array<{ id: string, predicate: string, detail: string | null, period: string, validFrom: string | null, validTo: string | null, recordedAt: string, expiredAt: string | null, disputed: boolean, subject: { id: string, name: string }, object: { id: string, name: string } }>, evidence: Array<{ quote: string, memory: { id: string, occurredAt: string } }>, subject: { id: string, name: string }, object: { id: string, name: string } } | null };

export type AssertFactsMutationVariables = Exact<{
  facts: Array<Types.FactInput> | Types.FactInput;
}>;


export type AssertFactsMutation = { assertFacts: Array<{ id: string, predicate: string, detail: string | null, period: string, validFrom: string | null, validTo: string | null, recordedAt: string, expiredAt: string | null, disputed: boolean, subject: { id: string, name: string }, object: { id: string, name: string } }> };

export type RetractFactMutationVariables = Exact<{
  id: string | number;
}>;


export type RetractFactMutation = { retractFact: { id: string, predicate: string, detail: string | null, period: string, validFrom: string | null, validTo: string | null, recordedAt: string, expiredAt: string | null, disputed: boolean, subject: { id: string, name: string }, object: { id: string, name: string } } };

export type FactChangesSubscriptionVariables = Exact<{
  entity?: string | null | undefined;
}>;


export type FactChangesSubscription = { factChanges: { knownAt: string, erased: boolean, recorded: Array<{ id: string, predicate: string, detail: string | null, period: string, validFrom: string | null, validTo: string | null, recordedAt: string, expiredAt: string | null, disputed: boolean, subject: { id: string, name: string }, object: { id: string, name: string } }>, expired: Array<{ id: string, predicate: string, detail: string | null, period: string, validFrom: string | null, validTo: string | null, recordedAt: string, expiredAt: string | null, disputed: boolean, subject: { id: string, name: string }, object: { id: string, name: string } }> } };

export type PredicateLineFragment = { name: string, definition: string, singleValued: boolean, symmetric: boolean, builtIn: boolean };

export type PredicatesQueryVariables = Exact<{ [key: string]: never; }>;


export type PredicatesQuery = { predicates: Array<{ name: string, definition: string, singleValued: boolean, symmetric: boolean, builtIn: boolean }> };

export type DefinePredicateMutationVariables = Exact<{
  name: string;
  definition?: string | null | undefined;
  singleValued?: boolean | null | undefined;
  symmetric?: boolean | null | undefined;
}>;


export type DefinePredicateMutation = { definePredicate: { name: string, definition: string, singleValued: boolean, symmetric: boolean, builtIn: boolean } };

export type CommunityLineFragment = { id: string, name: string, size: number, level: number };

export type CommunitiesQueryVariables = Exact<{
  limit?: number;
  offset?: number;
}>;


export type CommunitiesQuery = { communities: Array<{ id: string, name: string, size: number, level: number }> };

export type CommunityDetailsQueryVariables = Exact<{
  id: string | number;
  limit?: number;
}>;


export type CommunityDetailsQuery = { communities: Array<{ id: string, name: string, size: number, level: number, summary: { text: string } | null, parent: { id: string, name: string } | null, children: Array<{ id: string, name: string, size: number, level: number }>, members: Array<{ id: string, name: string, type: Types.EntityType, key: string | null, aliases: Array<string>, rank: number | null }> }> };

export type CategoriesQueryVariables = Exact<{ [key: string]: never; }>;


export type CategoriesQuery = { categories: Array<{ name: string, description: string, size: number }> };

export type SuggestedCategoriesQueryVariables = Exact<{
  first?: number;
}>;


export type SuggestedCategoriesQuery = { suggestedCategories: Array<{ id: string, title: string | null, keywords: Array<string> }> };

export type DefineCategoryMutationVariables = Exact<{
  name: string;
  description: string;
}>;


export type DefineCategoryMutation = { defineCategory: { name: string, description: string, size: number } };

export type DeleteCategoryMutationVariables = Exact<{
  name: string;
}>;


export type DeleteCategoryMutation = { deleteCategory: boolean };

export type SetCategoriesMutationVariables = Exact<{
  memoryIds: Array<string | number> | string | number;
  categories: Array<string> | string;
}>;


export type SetCategoriesMutation = { setCategories: Array<{ id: string, categories: Array<{ name: string }> }> };

export type QuarantineQueryVariables = Exact<{
  limit?: number;
  offset?: number;
}>;


export type QuarantineQuery = { quarantine: Array<{ quarantineReason: Types.QuarantineReason | null, id: string, kind: Types.MemoryKind, state: Types.MemoryState, speaker: string | null, occurredAt: string, text: string }> };

export type ReleaseMutationVariables = Exact<{
  memoryIds: Array<string | number> | string | number;
}>;


export type ReleaseMutation = { release: Array<{ id: string, kind: Types.MemoryKind, state: Types.MemoryState, speaker: string | null, occurredAt: string, text: string }> };

export type AuditLineFragment = { id: string, action: Types.AuditAction, actor: string, recordedAt: string, changeCount: number, undoable: boolean, imported: boolean };

export type AuditQueryVariables = Exact<{
  action?: Types.AuditAction | null | undefined;
  actor?: string | null | undefined;
  about?: string | number | null | undefined;
  first?: number;
  after?: string | null | undefined;
}>;


export type AuditQuery = { audit: { nodes: Array<{ id: string, action: Types.AuditAction, actor: string, recordedAt: string, changeCount: number, undoable: boolean, imported: boolean }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type AuditEventQueryVariables = Exact<{
  id: string | number;
  limit?: number;
  offset?: number;
}>;


export type AuditEventQuery = { audit: { nodes: Array<{ id: string, action: Types.AuditAction, actor: string, recordedAt: string, changeCount: number, undoable: boolean, imported: boolean, changes: Array<{ subject: Types.AuditSubject, id: string, before: string | null, after: string | null, document: { key: string | null, title: string | null } | null, memory: { text: string } | null, fact: { id: string, predicate: string, detail: string | null, period: string, validFrom: string | null, validTo: string | null, recordedAt: string, expiredAt: string | null, disputed: boolean, subject: { id: string, name: string }, object: { id: string, name: string } } | null, entity: { name: string } | null }> }> } };

export type UndoMutationVariables = Exact<{
  eventId: string | number;
  ids?: Array<string | number> | string | number | null | undefined;
}>;


export type UndoMutation = { undo: number };

export type JobsQueryVariables = Exact<{
  state?: Types.JobState | null | undefined;
  first?: number;
  after?: string | number | null | undefined;
}>;


export type JobsQuery = { jobs: Array<{ id: string, kind: string, state: Types.JobState, attempts: number, error: string | null }> };

export type RebuildVectorsMutationVariables = Exact<{ [key: string]: never; }>;


export type RebuildVectorsMutation = { rebuildVectors: { pendingJobs: number, embedder: string, vectorStore: string } };

export type RememberMutationVariables = Exact<{
  documents: Array<Types.DocumentInput> | Types.DocumentInput;
  evenIfErased?: boolean | null | undefined;
}>;


export type RememberMutation = { remember: Array<{ outcome: Types.WriteOutcome, notices: Array<string>, document: { id: string, key: string | null, title: string | null, occurredAt: string, recordedAt: string } | null }> };

export type RecallQueryVariables = Exact<{
  input: Types.RecallInput;
  withContext?: boolean;
  withSpaces?: boolean;
}>;


export type RecallQuery = { recall: { id: string, lowConfidence: boolean, notices: Array<string>, context?: string, facts: Array<{ id: string, predicate: string, detail: string | null, period: string, validFrom: string | null, validTo: string | null, recordedAt: string, expiredAt: string | null, disputed: boolean, subject: { id: string, name: string }, object: { id: string, name: string } }>, hits: Array<{ rank: number, score: number, confidence: number, space?: string, signals: Array<{ signal: Types.Signal, contribution: number }>, outdated: Array<{ quote: string, reason: Types.OutdatedReason, fact: { id: string, predicate: string, detail: string | null, period: string, validFrom: string | null, validTo: string | null, recordedAt: string, expiredAt: string | null, disputed: boolean, subject: { id: string, name: string }, object: { id: string, name: string } } | null, successors: Array<{ id: string, predicate: string, detail: string | null, period: string, validFrom: string | null, validTo: string | null, recordedAt: string, expiredAt: string | null, disputed: boolean, subject: { id: string, name: string }, object: { id: string, name: string } }>, replacement: { id: string, later: { quote: string, memory: { id: string, speaker: string | null, occurredAt: string } } } | null, latest: { quote: string, memory: { id: string, speaker: string | null, occurredAt: string } } | null }>, conflicts: Array<{ id: string, status: Types.ReplacementStatus, probability: number | null, validFrom: string, earlier: { quote: string, memory: { id: string, speaker: string | null, occurredAt: string } }, later: { quote: string, memory: { id: string, speaker: string | null, occurredAt: string } } }>, memory: { id: string, kind: Types.MemoryKind, text: string, turnKey: string | null, speaker: string | null, role: Types.Role | null, occurredAt: string, document: { id: string, key: string | null, title: string | null, tags: Array<string> } | null } }> } };

export type StatusQueryVariables = Exact<{ [key: string]: never; }>;


export type StatusQuery = { status: { documents: number, memories: number, entities: number, facts: number, communities: number, pendingJobs: number, failedJobs: number, problems: Array<string>, scrubOwedSince: string | null, vectorStore: string, embedder: string, sizes: Array<{ kind: Types.MemoryKind, state: Types.MemoryState, count: number, characters: number }>, languageModel: { name: string, calls: number | null, promptTokens: number | null, replyTokens: number | null } | null, bolt: { url: string, user: string, passwordFile: string | null } | null } };

export type RetryJobsMutationVariables = Exact<{
  ids?: Array<string | number> | string | number | null | undefined;
}>;


export type RetryJobsMutation = { retryJobs: number };

export type TimelineQueryVariables = Exact<{
  entity?: string | null | undefined;
  predicate?: string | null | undefined;
  validAt?: string | null | undefined;
  knownAt?: string | null | undefined;
  timeZone?: string | null | undefined;
  includeExpired?: boolean;
  newestFirst?: boolean;
  first?: number;
  after?: string | null | undefined;
  evidence?: boolean;
}>;


export type TimelineQuery = { status: { pendingJobs: number }, timeline: { nodes: Array<{ id: string, predicate: string, detail: string | null, period: string, validFrom: string | null, validTo: string | null, recordedAt: string, expiredAt: string | null, disputed: boolean, evidence?: Array<{ quote: string, memory: { id: string, occurredAt: string } }>, subject: { id: string, name: string }, object: { id: string, name: string } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type CypherQueryVariables = Exact<{
  query: string;
  parameters?: unknown;
  limit: number;
  timeoutSeconds: number;
}>;


export type CypherQuery = { cypher: { columns: Array<string>, rows: Array<Array<unknown>>, truncated: boolean } };

export type StartDreamMutationVariables = Exact<{
  phases?: Array<Types.DreamPhase> | Types.DreamPhase;
  seconds?: number | null | undefined;
  tokens?: number | null | undefined;
}>;


export type StartDreamMutation = { startDream: { id: string } };

export type CancelDreamMutationVariables = Exact<{
  id: string | number;
}>;


export type CancelDreamMutation = { cancelDream: { id: string, state: Types.RunState, trigger: Types.DreamTrigger, progress: number, seconds: number, tokens: number, queuedAt: string, passes: Array<{ name: string, state: Types.RunState, changes: number, reason: string | null, seconds: number, tokens: number, details: Array<{ what: string, count: number }> }> } };

export type DreamProgressSubscriptionVariables = Exact<{
  id: string | number;
}>;


export type DreamProgressSubscription = { dreamProgress: { id: string, state: Types.RunState, trigger: Types.DreamTrigger, progress: number, seconds: number, tokens: number, queuedAt: string, passes: Array<{ name: string, state: Types.RunState, changes: number, reason: string | null, seconds: number, tokens: number, details: Array<{ what: string, count: number }> }> } };

export type DreamsQueryVariables = Exact<{ [key: string]: never; }>;


export type DreamsQuery = { dreams: Array<{ id: string, state: Types.RunState, trigger: Types.DreamTrigger, progress: number, seconds: number, tokens: number, queuedAt: string, passes: Array<{ name: string, state: Types.RunState, changes: number, reason: string | null, seconds: number, tokens: number, details: Array<{ what: string, count: number }> }> }> };

export type DreamWritingsQueryVariables = Exact<{
  id: string | number;
  limit: number;
}>;


export type DreamWritingsQuery = { dream: { passes: Array<{ name: string, memories: Array<{ title: string | null }> }> } | null };

export type DreamStateFragment = { id: string, state: Types.RunState, trigger: Types.DreamTrigger, progress: number, seconds: number, tokens: number, queuedAt: string, passes: Array<{ name: string, state: Types.RunState, changes: number, reason: string | null, seconds: number, tokens: number, details: Array<{ what: string, count: number }> }> };

export type FactLineFragment = { id: string, predicate: string, detail: string | null, period: string, validFrom: string | null, validTo: string | null, recordedAt: string, expiredAt: string | null, disputed: boolean, subject: { id: string, name: string }, object: { id: string, name: string } };

export type KeyLineFragment = { id: string, name: string, rights: Types.KeyRights, spaces: Array<string>, prefix: string | null, requestsPerMinute: number, createdAt: string, revokedAt: string | null };

export type KeysQueryVariables = Exact<{
  all: boolean;
  limit: number;
  offset: number;
}>;


export type KeysQuery = { keys: Array<{ id: string, name: string, rights: Types.KeyRights, spaces: Array<string>, prefix: string | null, requestsPerMinute: number, createdAt: string, revokedAt: string | null }> };

export type CreateKeyMutationVariables = Exact<{
  name: string;
  rights: Types.KeyRights;
  spaces?: Array<string> | string | null | undefined;
  prefix?: string | null | undefined;
  requestsPerMinute?: number | null | undefined;
}>;


export type CreateKeyMutation = { createKey: { secret: string, key: { id: string, name: string, rights: Types.KeyRights, spaces: Array<string>, prefix: string | null, requestsPerMinute: number, createdAt: string, revokedAt: string | null } } };

export type RevokeKeyMutationVariables = Exact<{
  id: string | number;
}>;


export type RevokeKeyMutation = { revokeKey: { id: string, name: string, rights: Types.KeyRights, spaces: Array<string>, prefix: string | null, requestsPerMinute: number, createdAt: string, revokedAt: string | null } };

export type SpacesQueryVariables = Exact<{
  prefix: string;
  limit: number;
  offset: number;
}>;


export type SpacesQuery = { spaces: Array<{ name: string, documents: number, changedAt: string | null, closedFor: Types.Closure | null }> };

export type ScrubMutationVariables = Exact<{ [key: string]: never; }>;


export type ScrubMutation = { scrub: { neo4j: boolean, qdrant: boolean } };

export type DoctorMutationVariables = Exact<{
  repair: boolean;
}>;


export type DoctorMutation = { doctor: { spaces: number, memories: number, vectors: number, waiting: number, differences: Array<{ space: string, missing: number, orphaned: number, stale: number }> } };

export type GiveFeedbackMutationVariables = Exact<{
  recallId: string | number;
  cited?: Array<string | number> | string | number | null | undefined;
  edited?: Array<string | number> | string | number | null | undefined;
  deadEnds?: Array<string | number> | string | number | null | undefined;
}>;


export type GiveFeedbackMutation = { giveFeedback: { notices: Array<string>, memories: Array<{ id: string }> } };

export type EntityIdQueryVariables = Exact<{
  name: string;
}>;


export type EntityIdQuery = { entity: { id: string } | null };

export type EraseMutationVariables = Exact<{
  documentIds?: Array<string | number> | string | number | null | undefined;
  documentKeys?: Array<string> | string | null | undefined;
  memoryIds?: Array<string | number> | string | number | null | undefined;
  entityIds?: Array<string | number> | string | number | null | undefined;
  dryRun?: boolean;
  limit?: number;
}>;


export type EraseMutation = { erase: { documents: number, memories: number, derived: number, facts: number, entities: number, redacted: number, redactions?: Array<{ place: Types.RedactionPlace, before: string | null, after: string | null }>, wholeDocuments?: Array<{ id: string, key: string | null, title: string | null, occurredAt: string }>, passages?: Array<{ id: string, kind: Types.MemoryKind, state: Types.MemoryState, speaker: string | null, occurredAt: string, text: string }> } };

export type MemoryLineFragment = { id: string, kind: Types.MemoryKind, state: Types.MemoryState, speaker: string | null, occurredAt: string, text: string };

type KeptFields_Card_Fragment = { id: string, version: number, state: Types.MemoryState, pinned: boolean, tags: Array<string>, author: string, occurredAt: string, recordedAt: string };

type KeptFields_Episode_Fragment = { id: string, version: number, state: Types.MemoryState, pinned: boolean, tags: Array<string>, author: string, occurredAt: string, recordedAt: string };

type KeptFields_Note_Fragment = { id: string, version: number, state: Types.MemoryState, pinned: boolean, tags: Array<string>, author: string, occurredAt: string, recordedAt: string };

type KeptFields_Procedure_Fragment = { id: string, version: number, state: Types.MemoryState, pinned: boolean, tags: Array<string>, author: string, occurredAt: string, recordedAt: string };

export type KeptFieldsFragment =
  | KeptFields_Card_Fragment
  | KeptFields_Episode_Fragment
  | KeptFields_Note_Fragment
  | KeptFields_Procedure_Fragment
;

export type NoteFieldsFragment = { text: string, longTerm: boolean, id: string, version: number, state: Types.MemoryState, pinned: boolean, tags: Array<string>, author: string, occurredAt: string, recordedAt: string, laterNote: { id: string } | null };

export type CardFieldsFragment = { title: string, summary: string, keywords: Array<string>, id: string, version: number, state: Types.MemoryState, pinned: boolean, tags: Array<string>, author: string, occurredAt: string, recordedAt: string };

export type EpisodeFieldsFragment = { title: string, summary: string | null, valence: Types.Valence, id: string, version: number, state: Types.MemoryState, pinned: boolean, tags: Array<string>, author: string, occurredAt: string, recordedAt: string };

export type ProcedureFieldsFragment = { title: string, trigger: string, successes: number, failures: number, totalSuccesses: number, totalFailures: number, id: string, version: number, state: Types.MemoryState, pinned: boolean, tags: Array<string>, author: string, occurredAt: string, recordedAt: string, steps: Array<{ text: string, cautions: Array<string> }> };

export type NotesQueryVariables = Exact<{
  where?: Types.KeptWhere | null | undefined;
  limit?: number;
  offset?: number;
}>;


export type NotesQuery = { notes: Array<{ text: string, longTerm: boolean, id: string, version: number, state: Types.MemoryState, pinned: boolean, tags: Array<string>, author: string, occurredAt: string, recordedAt: string, laterNote: { id: string } | null }> };

export type NoteQueryVariables = Exact<{
  id: string | number;
  knownAt?: string | null | undefined;
}>;


export type NoteQuery = { note: { text: string, longTerm: boolean, id: string, version: number, state: Types.MemoryState, pinned: boolean, tags: Array<string>, author: string, occurredAt: string, recordedAt: string, sources: Array<{ id: string, kind: Types.MemoryKind, state: Types.MemoryState, speaker: string | null, occurredAt: string, text: string }>, laterNote: { id: string } | null } | null };

export type NoteVersionsQueryVariables = Exact<{
  id: string | number;
  first?: number;
}>;


export type NoteVersionsQuery = { note: { versions: Array<{ text: string, longTerm: boolean, id: string, version: number, state: Types.MemoryState, pinned: boolean, tags: Array<string>, author: string, occurredAt: string, recordedAt: string, laterNote: { id: string } | null }> } | null };

export type CardsQueryVariables = Exact<{
  where?: Types.KeptWhere | null | undefined;
  limit?: number;
  offset?: number;
}>;


export type CardsQuery = { cards: Array<{ title: string, summary: string, keywords: Array<string>, id: string, version: number, state: Types.MemoryState, pinned: boolean, tags: Array<string>, author: string, occurredAt: string, recordedAt: string }> };

export type CardQueryVariables = Exact<{
  id: string | number;
  knownAt?: string | null | undefined;
}>;


export type CardQuery = { card: { title: string, summary: string, keywords: Array<string>, id: string, version: number, state: Types.MemoryState, pinned: boolean, tags: Array<string>, author: string, occurredAt: string, recordedAt: string, links: Array<{ similarity: number, sharedKeywords: Array<string>, card: { id: string, title: string } }>, sources: Array<{ id: string, kind: Types.MemoryKind, state: Types.MemoryState, speaker: string | null, occurredAt: string, text: string }> } | null };

export type CardVersionsQueryVariables = Exact<{
  id: string | number;
  first?: number;
}>;


export type CardVersionsQuery = { card: { versions: Array<{ title: string, summary: string, keywords: Array<string>, id: string, version: number, state: Types.MemoryState, pinned: boolean, tags: Array<string>, author: string, occurredAt: string, recordedAt: string }> } | null };

export type SaveCardMutationVariables = Exact<{
  input: Types.CardInput;
}>;


export type SaveCardMutation = { saveCard: { title: string, summary: string, keywords: Array<string>, id: string, version: number, state: Types.MemoryState, pinned: boolean, tags: Array<string>, author: string, occurredAt: string, recordedAt: string } };

export type EpisodesQueryVariables = Exact<{
  where?: Types.KeptWhere | null | undefined;
  limit?: number;
  offset?: number;
}>;


export type EpisodesQuery = { episodes: Array<{ title: string, summary: string | null, valence: Types.Valence, id: string, version: number, state: Types.MemoryState, pinned: boolean, tags: Array<string>, author: string, occurredAt: string, recordedAt: string }> };

export type EpisodeQueryVariables = Exact<{
  id: string | number;
  knownAt?: string | null | undefined;
}>;


export type EpisodeQuery = { episode: { title: string, summary: string | null, valence: Types.Valence, id: string, version: number, state: Types.MemoryState, pinned: boolean, tags: Array<string>, author: string, occurredAt: string, recordedAt: string, events: Array<{ text: string, decision: boolean, occurredAt: string }>, documents: Array<{ id: string, key: string | null, title: string | null, occurredAt: string }>, sources: Array<{ id: string, kind: Types.MemoryKind, state: Types.MemoryState, speaker: string | null, occurredAt: string, text: string }> } | null };

export type EpisodeVersionsQueryVariables = Exact<{
  id: string | number;
  first?: number;
}>;


export type EpisodeVersionsQuery = { episode: { versions: Array<{ title: string, summary: string | null, valence: Types.Valence, id: string, version: number, state: Types.MemoryState, pinned: boolean, tags: Array<string>, author: string, occurredAt: string, recordedAt: string }> } | null };

export type SaveEpisodeMutationVariables = Exact<{
  input: Types.EpisodeInput;
}>;


export type SaveEpisodeMutation = { saveEpisode: { title: string, summary: string | null, valence: Types.Valence, id: string, version: number, state: Types.MemoryState, pinned: boolean, tags: Array<string>, author: string, occurredAt: string, recordedAt: string } };

export type ProceduresQueryVariables = Exact<{
  where?: Types.KeptWhere | null | undefined;
  limit?: number;
  offset?: number;
}>;


export type ProceduresQuery = { procedures: Array<{ title: string, trigger: string, successes: number, failures: number, totalSuccesses: number, totalFailures: number, id: string, version: number, state: Types.MemoryState, pinned: boolean, tags: Array<string>, author: string, occurredAt: string, recordedAt: string, steps: Array<{ text: string, cautions: Array<string> }> }> };

export type ProcedureQueryVariables = Exact<{
  id: string | number;
  knownAt?: string | null | undefined;
}>;


export type ProcedureQuery = { procedure: { title: string, trigger: string, successes: number, failures: number, totalSuccesses: number, totalFailures: number, id: string, version: number, state: Types.MemoryState, pinned: boolean, tags: Array<string>, author: string, occurredAt: string, recordedAt: string, sources: Array<{ id: string, kind: Types.MemoryKind, state: Types.MemoryState, speaker: string | null, occurredAt: string, text: string }>, steps: Array<{ text: string, cautions: Array<string> }> } | null };

export type ProcedureVersionsQueryVariables = Exact<{
  id: string | number;
  first?: number;
}>;


export type ProcedureVersionsQuery = { procedure: { versions: Array<{ title: string, trigger: string, successes: number, failures: number, totalSuccesses: number, totalFailures: number, id: string, version: number, state: Types.MemoryState, pinned: boolean, tags: Array<string>, author: string, occurredAt: string, recordedAt: string, steps: Array<{ text: string, cautions: Array<string> }> }> } | null };

export type SaveProcedureMutationVariables = Exact<{
  input: Types.ProcedureInput;
}>;


export type SaveProcedureMutation = { saveProcedure: { title: string, trigger: string, successes: number, failures: number, totalSuccesses: number, totalFailures: number, id: string, version: number, state: Types.MemoryState, pinned: boolean, tags: Array<string>, author: string, occurredAt: string, recordedAt: string, steps: Array<{ text: string, cautions: Array<string> }> } };

export type WriteNoteMutationVariables = Exact<{
  input: Types.NoteInput;
}>;


export type WriteNoteMutation = { writeNote: { outcome: Types.NoteOutcome, notices: Array<string>, note: { text: string, longTerm: boolean, id: string, version: number, state: Types.MemoryState, pinned: boolean, tags: Array<string>, author: string, occurredAt: string, recordedAt: string, laterNote: { id: string } | null }, replaced: { text: string, longTerm: boolean, id: string, version: number, state: Types.MemoryState, pinned: boolean, tags: Array<string>, author: string, occurredAt: string, recordedAt: string, laterNote: { id: string } | null } | null } };

export type EditNoteMutationVariables = Exact<{
  id: string | number;
  version?: number | null | undefined;
  text?: string | null | undefined;
  occurredAt?: string | null | undefined;
  timeZone?: string | null | undefined;
  tags?: Array<string> | string | null | undefined;
}>;


export type EditNoteMutation = { editNote: { text: string, longTerm: boolean, id: string, version: number, state: Types.MemoryState, pinned: boolean, tags: Array<string>, author: string, occurredAt: string, recordedAt: string, laterNote: { id: string } | null } };

export type RecordOutcomeMutationVariables = Exact<{
  input: Types.OutcomeInput;
}>;


export type RecordOutcomeMutation = { recordOutcome: { title: string, trigger: string, successes: number, failures: number, totalSuccesses: number, totalFailures: number, id: string, version: number, state: Types.MemoryState, pinned: boolean, tags: Array<string>, author: string, occurredAt: string, recordedAt: string, steps: Array<{ text: string, cautions: Array<string> }> } };

export type SuggestedProceduresQueryVariables = Exact<{
  first?: number;
}>;


export type SuggestedProceduresQuery = { suggestedProcedures: Array<{ title: string, steps: Array<string>, episodes: Array<{ id: string, title: string }> }> };

export type PinMutationVariables = Exact<{
  id: string | number;
  pinned?: boolean;
}>;


export type PinMutation = { pin:
    | { id: string, version: number, state: Types.MemoryState, pinned: boolean, tags: Array<string>, author: string, occurredAt: string, recordedAt: string }
    | { id: string, version: number, state: Types.MemoryState, pinned: boolean, tags: Array<string>, author: string, occurredAt: string, recordedAt: string }
    | { id: string, version: number, state: Types.MemoryState, pinned: boolean, tags: Array<string>, author: string, occurredAt: string, recordedAt: string }
    | { id: string, version: number, state: Types.MemoryState, pinned: boolean, tags: Array<string>, author: string, occurredAt: string, recordedAt: string }
   };

export type ArchiveMutationVariables = Exact<{
  id: string | number;
  archived?: boolean;
}>;


export type ArchiveMutation = { archive:
    | { id: string, version: number, state: Types.MemoryState, pinned: boolean, tags: Array<string>, author: string, occurredAt: string, recordedAt: string }
    | { id: string, version: number, state: Types.MemoryState, pinned: boolean, tags: Array<string>, author: string, occurredAt: string, recordedAt: string }
    | { id: string, version: number, state: Types.MemoryState, pinned: boolean, tags: Array<string>, author: string, occurredAt: string, recordedAt: string }
    | { id: string, version: number, state: Types.MemoryState, pinned: boolean, tags: Array<string>, author: string, occurredAt: string, recordedAt: string }
   };

export type CoreBlockFieldsFragment = { name: string, version: number, text: string, description: string | null, locked: boolean, content: string, document: { id: string } | null };

export type CoreBlocksQueryVariables = Exact<{
  knownAt?: string | null | undefined;
}>;


export type CoreBlocksQuery = { coreBlocks: Array<{ name: string, version: number, text: string, description: string | null, locked: boolean, content: string, document: { id: string } | null }> };

export type CoreBlockVersionsQueryVariables = Exact<{
  first?: number;
}>;


export type CoreBlockVersionsQuery = { coreBlocks: Array<{ name: string, versions: Array<{ version: number, text: string }> }> };

export type EditCoreBlockMutationVariables = Exact<{
  name: string;
  version: number;
  text?: string | null | undefined;
  description?: string | null | undefined;
  locked?: boolean | null | undefined;
}>;


export type EditCoreBlockMutation = { editCoreBlock: { name: string, version: number, text: string, description: string | null, locked: boolean, content: string, document: { id: string } | null } };

export type ProfileQueryVariables = Exact<{
  entity?: string;
}>;


export type ProfileQuery = { profile: { markdown: string, entity: { id: string, name: string } | null } };

export type CheckpointFieldsFragment = { session: string, version: number, task: string, decisions: Array<string>, files: Array<string>, errors: Array<string>, recordedAt: string, document: { id: string } };

export type CheckpointQueryVariables = Exact<{
  session?: string | null | undefined;
  knownAt?: string | null | undefined;
}>;


export type CheckpointQuery = { checkpoint: { session: string, version: number, task: string, decisions: Array<string>, files: Array<string>, errors: Array<string>, recordedAt: string, document: { id: string } } | null };

export type SaveCheckpointMutationVariables = Exact<{
  input: Types.CheckpointInput;
}>;


export type SaveCheckpointMutation = { saveCheckpoint: { session: string, version: number, task: string, decisions: Array<string>, files: Array<string>, errors: Array<string>, recordedAt: string, document: { id: string } } };

export type BriefingQueryVariables = Exact<{
  session?: string | null | undefined;
  tokenBudget?: number;
}>;


export type BriefingQuery = { briefing: { context: string, notices: Array<string> } };

export type BacklogQueryVariables = Exact<{ [key: string]: never; }>;


export type BacklogQuery = { status: { pendingJobs: number, failedJobs: number, problems: Array<string> } };

export type CallerQueryVariables = Exact<{ [key: string]: never; }>;


export type CallerQuery = { caller: { name: string, rights: Types.CallerRights, spaces: Array<string>, prefix: string | null } };

export type SettingsQueryVariables = Exact<{ [key: string]: never; }>;


export type SettingsQuery = { settings: { maskCredentials: boolean, quarantine: boolean, eraseAfterDays: number | null } };

export type ConfigureMutationVariables = Exact<{
  maskCredentials?: boolean | null | undefined;
  quarantine?: boolean | null | undefined;
  eraseAfterDays?: number | null | undefined;
}>;


export type ConfigureMutation = { configure: { maskCredentials: boolean, quarantine: boolean, eraseAfterDays: number | null } };

export type RenameSpaceMutationVariables = Exact<{
  to: string;
}>;


export type RenameSpaceMutation = { renameSpace: boolean };

export type RetireMutationVariables = Exact<{
  documentKeys?: Array<string> | string | null | undefined;
  memoryIds?: Array<string | number> | string | number | null | undefined;
}>;


export type RetireMutation = { retire: number };

export type DocumentsByKeyQueryVariables = Exact<{
  keys: Array<string> | string;
}>;


export type DocumentsByKeyQuery = { documentsByKey: Array<{ id: string, key: string | null } | null> };

export type EraseSpaceMutationVariables = Exact<{
  name: string;
}>;


export type EraseSpaceMutation = { eraseSpace: boolean };

export type SaidFragment = { quote: string, memory: { id: string, speaker: string | null, occurredAt: string } };

export type ChangeFragment = { id: string, status: Types.ReplacementStatus, probability: number | null, validFrom: string, earlier: { quote: string, memory: { id: string, speaker: string | null, occurredAt: string } }, later: { quote: string, memory: { id: string, speaker: string | null, occurredAt: string } } };

export type HistoryQueryVariables = Exact<{
  of: string;
  knownAt?: string | null | undefined;
  timeZone?: string | null | undefined;
}>;


export type HistoryQuery = { history: { lowConfidence: boolean, statements: Array<{ quote: string, current: boolean, memory: { id: string, speaker: string | null, occurredAt: string }, replacement: { id: string, status: Types.ReplacementStatus } | null }> } };

export type ChangesQueryVariables = Exact<{
  from?: string | null | undefined;
  to?: string | null | undefined;
  knownAt?: string | null | undefined;
  timeZone?: string | null | undefined;
  statuses?: Array<Types.ReplacementStatus> | Types.ReplacementStatus;
  limit?: number;
  offset?: number;
}>;


export type ChangesQuery = { changes: Array<{ id: string, status: Types.ReplacementStatus, probability: number | null, validFrom: string, earlier: { quote: string, memory: { id: string, speaker: string | null, occurredAt: string } }, later: { quote: string, memory: { id: string, speaker: string | null, occurredAt: string } } }> };

export type ConfirmReplacementMutationVariables = Exact<{
  id: string | number;
}>;


export type ConfirmReplacementMutation = { confirmReplacement: { id: string, status: Types.ReplacementStatus, probability: number | null, validFrom: string, earlier: { quote: string, memory: { id: string, speaker: string | null, occurredAt: string } }, later: { quote: string, memory: { id: string, speaker: string | null, occurredAt: string } } } };

export type RejectReplacementMutationVariables = Exact<{
  id: string | number;
}>;


export type RejectReplacementMutation = { rejectReplacement: { id: string, status: Types.ReplacementStatus, probability: number | null, validFrom: string, earlier: { quote: string, memory: { id: string, speaker: string | null, occurredAt: string } }, later: { quote: string, memory: { id: string, speaker: string | null, occurredAt: string } } } };

export type AddReplacementMutationVariables = Exact<{
  earlier: Types.QuoteInput;
  later: Types.QuoteInput;
}>;


export type AddReplacementMutation = { addReplacement: { id: string, status: Types.ReplacementStatus, probability: number | null, validFrom: string, earlier: { quote: string, memory: { id: string, speaker: string | null, occurredAt: string } }, later: { quote: string, memory: { id: string, speaker: string | null, occurredAt: string } } } };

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
export const PageEndFragmentDoc = new TypedDocumentString(`
    fragment PageEnd on PageInfo {
  hasNextPage
  endCursor
}
    `, {"fragmentName":"PageEnd"}) as unknown as TypedDocumentString<PageEndFragment, unknown>;
export const DocumentLineFragmentDoc = new TypedDocumentString(`
    fragment DocumentLine on Document {
  id
  kind
  key
  title
  tags
  length
  occurredAt
  recordedAt
}
    `, {"fragmentName":"DocumentLine"}) as unknown as TypedDocumentString<DocumentLineFragment, unknown>;
export const EntityLineFragmentDoc = new TypedDocumentString(`
    fragment EntityLine on Entity {
  id
  name
  type
  key
  aliases
  rank
}
    `, {"fragmentName":"EntityLine"}) as unknown as TypedDocumentString<EntityLineFragment, unknown>;
export const PredicateLineFragmentDoc = new TypedDocumentString(`
    fragment PredicateLine on Predicate {
  name
  definition
  singleValued
  symmetric
  builtIn
}
    `, {"fragmentName":"PredicateLine"}) as unknown as TypedDocumentString<PredicateLineFragment, unknown>;
export const CommunityLineFragmentDoc = new TypedDocumentString(`
    fragment CommunityLine on Community {
  id
  name
  size
  level
}
    `, {"fragmentName":"CommunityLine"}) as unknown as TypedDocumentString<CommunityLineFragment, unknown>;
export const AuditLineFragmentDoc = new TypedDocumentString(`
    fragment AuditLine on AuditEvent {
  id
  action
  actor
  recordedAt
  changeCount
  undoable
  imported
}
    `, {"fragmentName":"AuditLine"}) as unknown as TypedDocumentString<AuditLineFragment, unknown>;
export const DreamStateFragmentDoc = new TypedDocumentString(`
    fragment DreamState on Dream {
  id
  state
  trigger
  progress
  seconds
  tokens
  queuedAt
  passes {
    name
    state
    changes
    details {
      what
      count
    }
    reason
    seconds
    tokens
  }
}
    `, {"fragmentName":"DreamState"}) as unknown as TypedDocumentString<DreamStateFragment, unknown>;
export const FactLineFragmentDoc = new TypedDocumentString(`
    fragment FactLine on Fact {
  id
  subject {
    id
    name
  }
  predicate
  object {
    id
    name
  }
  detail
  period
  validFrom
  validTo
  recordedAt
  expiredAt
  disputed
}
    `, {"fragmentName":"FactLine"}) as unknown as TypedDocumentString<FactLineFragment, unknown>;
export const KeyLineFragmentDoc = new TypedDocumentString(`
    fragment KeyLine on Key {
  id
  name
  rights
  spaces
  prefix
  requestsPerMinute
  createdAt
  revokedAt
}
    `, {"fragmentName":"KeyLine"}) as unknown as TypedDocumentString<KeyLineFragment, unknown>;
export const MemoryLineFragmentDoc = new TypedDocumentString(`
    fragment MemoryLine on Memory {
  id
  kind
  state
  speaker
  occurredAt
  text
}
    `, {"fragmentName":"MemoryLine"}) as unknown as TypedDocumentString<MemoryLineFragment, unknown>;
export const KeptFieldsFragmentDoc = new TypedDocumentString(`
    fragment KeptFields on Kept {
  id
  version
  state
  pinned
  tags
  author
  occurredAt
  recordedAt
}
    `, {"fragmentName":"KeptFields"}) as unknown as TypedDocumentString<KeptFieldsFragment, unknown>;
export const NoteFieldsFragmentDoc = new TypedDocumentString(`
    fragment NoteFields on Note {
  ...KeptFields
  text
  longTerm
  laterNote {
    id
  }
}
    fragment KeptFields on Kept {
  id
  version
  state
  pinned
  tags
  author
  occurredAt
  recordedAt
}`, {"fragmentName":"NoteFields"}) as unknown as TypedDocumentString<NoteFieldsFragment, unknown>;
export const CardFieldsFragmentDoc = new TypedDocumentString(`
    fragment CardFields on Card {
  ...KeptFields
  title
  summary
  keywords
}
    fragment KeptFields on Kept {
  id
  version
  state
  pinned
  tags
  author
  occurredAt
  recordedAt
}`, {"fragmentName":"CardFields"}) as unknown as TypedDocumentString<CardFieldsFragment, unknown>;
export const EpisodeFieldsFragmentDoc = new TypedDocumentString(`
    fragment EpisodeFields on Episode {
  ...KeptFields
  title
  summary
  valence
}
    fragment KeptFields on Kept {
  id
  version
  state
  pinned
  tags
  author
  occurredAt
  recordedAt
}`, {"fragmentName":"EpisodeFields"}) as unknown as TypedDocumentString<EpisodeFieldsFragment, unknown>;
export const ProcedureFieldsFragmentDoc = new TypedDocumentString(`
    fragment ProcedureFields on Procedure {
  ...KeptFields
  title
  trigger
  steps {
    text
    cautions
  }
  successes
  failures
  totalSuccesses
  totalFailures
}
    fragment KeptFields on Kept {
  id
  version
  state
  pinned
  tags
  author
  occurredAt
  recordedAt
}`, {"fragmentName":"ProcedureFields"}) as unknown as TypedDocumentString<ProcedureFieldsFragment, unknown>;
export const CoreBlockFieldsFragmentDoc = new TypedDocumentString(`
    fragment CoreBlockFields on CoreBlock {
  name
  version
  text
  description
  locked
  content
  document {
    id
  }
}
    `, {"fragmentName":"CoreBlockFields"}) as unknown as TypedDocumentString<CoreBlockFieldsFragment, unknown>;
export const CheckpointFieldsFragmentDoc = new TypedDocumentString(`
    fragment CheckpointFields on Checkpoint {
  session
  version
  task
  decisions
  files
  errors
  recordedAt
  document {
    id
  }
}
    `, {"fragmentName":"CheckpointFields"}) as unknown as TypedDocumentString<CheckpointFieldsFragment, unknown>;
export const SaidFragmentDoc = new TypedDocumentString(`
    fragment Said on Evidence {
  quote
  memory {
    id
    speaker
    occurredAt
  }
}
    `, {"fragmentName":"Said"}) as unknown as TypedDocumentString<SaidFragment, unknown>;
export const ChangeFragmentDoc = new TypedDocumentString(`
    fragment Change on Replacement {
  id
  status
  probability
  validFrom
  earlier {
    ...Said
  }
  later {
    ...Said
  }
}
    fragment Said on Evidence {
  quote
  memory {
    id
    speaker
    occurredAt
  }
}`, {"fragmentName":"Change"}) as unknown as TypedDocumentString<ChangeFragment, unknown>;
export const DocumentListDocument = new TypedDocumentString(`
    query DocumentList($where: DocumentWhere, $sort: [DocumentSort!], $limit: Int! = 100, $offset: Int! = 0) {
  documents(where: $where, sort: $sort, limit: $limit, offset: $offset) {
    ...DocumentLine
  }
}
    fragment DocumentLine on Document {
  id
  kind
  key
  title
  tags
  length
  occurredAt
  recordedAt
}`) as unknown as TypedDocumentString<DocumentListQuery, DocumentListQueryVariables>;
export const DocumentIdsDocument = new TypedDocumentString(`
    query DocumentIds($name: String!, $id: ID!) {
  byKey: document(key: $name) {
    id
  }
  byId: document(id: $id) {
    id
  }
}
    `) as unknown as TypedDocumentString<DocumentIdsQuery, DocumentIdsQueryVariables>;
export const DocumentDetailsDocument = new TypedDocumentString(`
    query DocumentDetails($id: ID!, $to: Int!) {
  document(id: $id) {
    ...DocumentLine
    metadata
    indexed
    about {
      id
      name
    }
    summary {
      text
    }
    text(to: $to)
  }
}
    fragment DocumentLine on Document {
  id
  kind
  key
  title
  tags
  length
  occurredAt
  recordedAt
}`) as unknown as TypedDocumentString<DocumentDetailsQuery, DocumentDetailsQueryVariables>;
export const DocumentTextDocument = new TypedDocumentString(`
    query DocumentText($id: ID!, $from: Int, $to: Int) {
  document(id: $id) {
    text(from: $from, to: $to)
  }
}
    `) as unknown as TypedDocumentString<DocumentTextQuery, DocumentTextQueryVariables>;
export const DocumentPassagesDocument = new TypedDocumentString(`
    query DocumentPassages($id: ID!, $first: Int! = 100, $after: String) {
  document(id: $id) {
    passages(first: $first, after: $after) {
      nodes {
        ...MemoryLine
      }
      pageInfo {
        ...PageEnd
      }
    }
  }
}
    fragment PageEnd on PageInfo {
  hasNextPage
  endCursor
}
fragment MemoryLine on Memory {
  id
  kind
  state
  speaker
  occurredAt
  text
}`) as unknown as TypedDocumentString<DocumentPassagesQuery, DocumentPassagesQueryVariables>;
export const MemoryListDocument = new TypedDocumentString(`
    query MemoryList($where: MemoryWhere, $limit: Int! = 100, $offset: Int! = 0) {
  memories(where: $where, limit: $limit, offset: $offset) {
    ...MemoryLine
  }
}
    fragment MemoryLine on Memory {
  id
  kind
  state
  speaker
  occurredAt
  text
}`) as unknown as TypedDocumentString<MemoryListQuery, MemoryListQueryVariables>;
export const MemoryDetailsDocument = new TypedDocumentString(`
    query MemoryDetails($id: ID!) {
  memories(
    where: {id: {eq: $id}, state: {in: [ACTIVE, ARCHIVED, SUPERSEDED, QUARANTINED]}}
    limit: 1
  ) {
    ...MemoryLine
    form
    role
    author
    trust
    quarantineReason
    importance
    vitality
    document {
      id
      key
      title
    }
    entities {
      id
      name
    }
    categories {
      name
    }
    sources {
      ...MemoryLine
    }
  }
}
    fragment MemoryLine on Memory {
  id
  kind
  state
  speaker
  occurredAt
  text
}`) as unknown as TypedDocumentString<MemoryDetailsQuery, MemoryDetailsQueryVariables>;
export const EntityListDocument = new TypedDocumentString(`
    query EntityList($where: EntityWhere, $sort: [EntitySort!], $limit: Int! = 100, $offset: Int! = 0) {
  entities(where: $where, sort: $sort, limit: $limit, offset: $offset) {
    ...EntityLine
  }
}
    fragment EntityLine on Entity {
  id
  name
  type
  key
  aliases
  rank
}`) as unknown as TypedDocumentString<EntityListQuery, EntityListQueryVariables>;
export const SearchEntitiesDocument = new TypedDocumentString(`
    query SearchEntities($prefix: String!, $first: Int! = 20) {
  searchEntities(prefix: $prefix, first: $first) {
    ...EntityLine
  }
}
    fragment EntityLine on Entity {
  id
  name
  type
  key
  aliases
  rank
}`) as unknown as TypedDocumentString<SearchEntitiesQuery, SearchEntitiesQueryVariables>;
export const EntityDetailsDocument = new TypedDocumentString(`
    query EntityDetails($name: String!, $first: Int! = 20) {
  entity(name: $name) {
    ...EntityLine
    recordedAt
    community {
      id
      name
    }
    distinctFrom {
      id
      name
    }
    merges {
      rung
      recordedAt
      entity {
        id
        name
      }
    }
    neighbours(first: $first) {
      nodes {
        id
        name
      }
      pageInfo {
        ...PageEnd
      }
    }
    timeline(first: $first, newestFirst: true) {
      nodes {
        ...FactLine
      }
      pageInfo {
        ...PageEnd
      }
    }
  }
}
    fragment PageEnd on PageInfo {
  hasNextPage
  endCursor
}
fragment EntityLine on Entity {
  id
  name
  type
  key
  aliases
  rank
}
fragment FactLine on Fact {
  id
  subject {
    id
    name
  }
  predicate
  object {
    id
    name
  }
  detail
  period
  validFrom
  validTo
  recordedAt
  expiredAt
  disputed
}`) as unknown as TypedDocumentString<EntityDetailsQuery, EntityDetailsQueryVariables>;
export const EntityMentionsDocument = new TypedDocumentString(`
    query EntityMentions($name: String!, $first: Int! = 20, $after: String) {
  entity(name: $name) {
    mentions(first: $first, after: $after) {
      nodes {
        ...MemoryLine
      }
      pageInfo {
        ...PageEnd
      }
    }
  }
}
    fragment PageEnd on PageInfo {
  hasNextPage
  endCursor
}
fragment MemoryLine on Memory {
  id
  kind
  state
  speaker
  occurredAt
  text
}`) as unknown as TypedDocumentString<EntityMentionsQuery, EntityMentionsQueryVariables>;
export const LookalikesDocument = new TypedDocumentString(`
    query Lookalikes($limit: Int! = 100, $offset: Int! = 0) {
  lookalikes(limit: $limit, offset: $offset) {
    similarity
    entity {
      id
      name
    }
    other {
      id
      name
    }
  }
}
    `) as unknown as TypedDocumentString<LookalikesQuery, LookalikesQueryVariables>;
export const MergeEntitiesDocument = new TypedDocumentString(`
    mutation MergeEntities($entity: String!, $into: String!) {
  mergeEntities(entity: $entity, into: $into) {
    ...EntityLine
  }
}
    fragment EntityLine on Entity {
  id
  name
  type
  key
  aliases
  rank
}`) as unknown as TypedDocumentString<MergeEntitiesMutation, MergeEntitiesMutationVariables>;
export const UnmergeEntityDocument = new TypedDocumentString(`
    mutation UnmergeEntity($entity: String!) {
  unmergeEntity(entity: $entity) {
    ...EntityLine
  }
}
    fragment EntityLine on Entity {
  id
  name
  type
  key
  aliases
  rank
}`) as unknown as TypedDocumentString<UnmergeEntityMutation, UnmergeEntityMutationVariables>;
export const MarkDistinctDocument = new TypedDocumentString(`
    mutation MarkDistinct($entity: String!, $from: String!) {
  markDistinct(entity: $entity, from: $from) {
    ...EntityLine
  }
}
    fragment EntityLine on Entity {
  id
  name
  type
  key
  aliases
  rank
}`) as unknown as TypedDocumentString<MarkDistinctMutation, MarkDistinctMutationVariables>;
export const RenameEntityDocument = new TypedDocumentString(`
    mutation RenameEntity($entity: String!, $name: String!) {
  renameEntity(entity: $entity, name: $name) {
    ...EntityLine
  }
}
    fragment EntityLine on Entity {
  id
  name
  type
  key
  aliases
  rank
}`) as unknown as TypedDocumentString<RenameEntityMutation, RenameEntityMutationVariables>;
export const AddAliasDocument = new TypedDocumentString(`
    mutation AddAlias($entity: String!, $alias: String!) {
  addAlias(entity: $entity, alias: $alias) {
    ...EntityLine
  }
}
    fragment EntityLine on Entity {
  id
  name
  type
  key
  aliases
  rank
}`) as unknown as TypedDocumentString<AddAliasMutation, AddAliasMutationVariables>;
export const FactDetailsDocument = new TypedDocumentString(`
    query FactDetails($id: ID!) {
  fact(id: $id) {
    ...FactLine
    trust
    validFromBasis
    validToBasis
    replacedBy {
      ...FactLine
    }
    evidence {
      quote
      memory {
        id
        occurredAt
      }
    }
  }
}
    fragment FactLine on Fact {
  id
  subject {
    id
    name
  }
  predicate
  object {
    id
    name
  }
  detail
  period
  validFrom
  validTo
  recordedAt
  expiredAt
  disputed
}`) as unknown as TypedDocumentString<FactDetailsQuery, FactDetailsQueryVariables>;
export const AssertFactsDocument = new TypedDocumentString(`
    mutation AssertFacts($facts: [FactInput!]!) {
  assertFacts(facts: $facts) {
    ...FactLine
  }
}
    fragment FactLine on Fact {
  id
  subject {
    id
    name
  }
  predicate
  object {
    id
    name
  }
  detail
  period
  validFrom
  validTo
  recordedAt
  expiredAt
  disputed
}`) as unknown as TypedDocumentString<AssertFactsMutation, AssertFactsMutationVariables>;
export const RetractFactDocument = new TypedDocumentString(`
    mutation RetractFact($id: ID!) {
  retractFact(id: $id) {
    ...FactLine
  }
}
    fragment FactLine on Fact {
  id
  subject {
    id
    name
  }
  predicate
  object {
    id
    name
  }
  detail
  period
  validFrom
  validTo
  recordedAt
  expiredAt
  disputed
}`) as unknown as TypedDocumentString<RetractFactMutation, RetractFactMutationVariables>;
export const FactChangesDocument = new TypedDocumentString(`
    subscription FactChanges($entity: String) {
  factChanges(entity: $entity) {
    knownAt
    erased
    recorded {
      ...FactLine
    }
    expired {
      ...FactLine
    }
  }
}
    fragment FactLine on Fact {
  id
  subject {
    id
    name
  }
  predicate
  object {
    id
    name
  }
  detail
  period
  validFrom
  validTo
  recordedAt
  expiredAt
  disputed
}`) as unknown as TypedDocumentString<FactChangesSubscription, FactChangesSubscriptionVariables>;
export const PredicatesDocument = new TypedDocumentString(`
    query Predicates {
  predicates {
    ...PredicateLine
  }
}
    fragment PredicateLine on Predicate {
  name
  definition
  singleValued
  symmetric
  builtIn
}`) as unknown as TypedDocumentString<PredicatesQuery, PredicatesQueryVariables>;
export const DefinePredicateDocument = new TypedDocumentString(`
    mutation DefinePredicate($name: String!, $definition: String, $singleValued: Boolean, $symmetric: Boolean) {
  definePredicate(
    name: $name
    definition: $definition
    singleValued: $singleValued
    symmetric: $symmetric
  ) {
    ...PredicateLine
  }
}
    fragment PredicateLine on Predicate {
  name
  definition
  singleValued
  symmetric
  builtIn
}`) as unknown as TypedDocumentString<DefinePredicateMutation, DefinePredicateMutationVariables>;
export const CommunitiesDocument = new TypedDocumentString(`
    query Communities($limit: Int! = 100, $offset: Int! = 0) {
  communities(limit: $limit, offset: $offset) {
    ...CommunityLine
  }
}
    fragment CommunityLine on Community {
  id
  name
  size
  level
}`) as unknown as TypedDocumentString<CommunitiesQuery, CommunitiesQueryVariables>;
export const CommunityDetailsDocument = new TypedDocumentString(`
    query CommunityDetails($id: ID!, $limit: Int! = 100) {
  communities(where: {id: {eq: $id}}, limit: 1) {
    ...CommunityLine
    summary {
      text
    }
    parent {
      id
      name
    }
    children {
      ...CommunityLine
    }
    members(limit: $limit) {
      ...EntityLine
    }
  }
}
    fragment EntityLine on Entity {
  id
  name
  type
  key
  aliases
  rank
}
fragment CommunityLine on Community {
  id
  name
  size
  level
}`) as unknown as TypedDocumentString<CommunityDetailsQuery, CommunityDetailsQueryVariables>;
export const CategoriesDocument = new TypedDocumentString(`
    query Categories {
  categories {
    name
    description
    size
  }
}
    `) as unknown as TypedDocumentString<CategoriesQuery, CategoriesQueryVariables>;
export const SuggestedCategoriesDocument = new TypedDocumentString(`
    query SuggestedCategories($first: Int! = 10) {
  suggestedCategories(first: $first) {
    id
    title
    keywords
  }
}
    `) as unknown as TypedDocumentString<SuggestedCategoriesQuery, SuggestedCategoriesQueryVariables>;
export const DefineCategoryDocument = new TypedDocumentString(`
    mutation DefineCategory($name: String!, $description: String!) {
  defineCategory(name: $name, description: $description) {
    name
    description
    size
  }
}
    `) as unknown as TypedDocumentString<DefineCategoryMutation, DefineCategoryMutationVariables>;
export const DeleteCategoryDocument = new TypedDocumentString(`
    mutation DeleteCategory($name: String!) {
  deleteCategory(name: $name)
}
    `) as unknown as TypedDocumentString<DeleteCategoryMutation, DeleteCategoryMutationVariables>;
export const SetCategoriesDocument = new TypedDocumentString(`
    mutation SetCategories($memoryIds: [ID!]!, $categories: [String!]!) {
  setCategories(memoryIds: $memoryIds, categories: $categories) {
    id
    categories {
      name
    }
  }
}
    `) as unknown as TypedDocumentString<SetCategoriesMutation, SetCategoriesMutationVariables>;
export const QuarantineDocument = new TypedDocumentString(`
    query Quarantine($limit: Int! = 100, $offset: Int! = 0) {
  quarantine(limit: $limit, offset: $offset) {
    ...MemoryLine
    quarantineReason
  }
}
    fragment MemoryLine on Memory {
  id
  kind
  state
  speaker
  occurredAt
  text
}`) as unknown as TypedDocumentString<QuarantineQuery, QuarantineQueryVariables>;
export const ReleaseDocument = new TypedDocumentString(`
    mutation Release($memoryIds: [ID!]!) {
  release(memoryIds: $memoryIds) {
    ...MemoryLine
  }
}
    fragment MemoryLine on Memory {
  id
  kind
  state
  speaker
  occurredAt
  text
}`) as unknown as TypedDocumentString<ReleaseMutation, ReleaseMutationVariables>;
export const AuditDocument = new TypedDocumentString(`
    query Audit($action: AuditAction, $actor: String, $about: ID, $first: Int! = 50, $after: String) {
  audit(
    action: $action
    actor: $actor
    about: $about
    first: $first
    after: $after
  ) {
    nodes {
      ...AuditLine
    }
    pageInfo {
      ...PageEnd
    }
  }
}
    fragment PageEnd on PageInfo {
  hasNextPage
  endCursor
}
fragment AuditLine on AuditEvent {
  id
  action
  actor
  recordedAt
  changeCount
  undoable
  imported
}`) as unknown as TypedDocumentString<AuditQuery, AuditQueryVariables>;
export const AuditEventDocument = new TypedDocumentString(`
    query AuditEvent($id: ID!, $limit: Int! = 100, $offset: Int! = 0) {
  audit(id: $id, first: 1) {
    nodes {
      ...AuditLine
      changes(limit: $limit, offset: $offset) {
        subject
        id
        before
        after
        document {
          key
          title
        }
        memory {
          text
        }
        fact {
          ...FactLine
        }
        entity {
          name
        }
      }
    }
  }
}
    fragment AuditLine on AuditEvent {
  id
  action
  actor
  recordedAt
  changeCount
  undoable
  imported
}
fragment FactLine on Fact {
  id
  subject {
    id
    name
  }
  predicate
  object {
    id
    name
  }
  detail
  period
  validFrom
  validTo
  recordedAt
  expiredAt
  disputed
}`) as unknown as TypedDocumentString<AuditEventQuery, AuditEventQueryVariables>;
export const UndoDocument = new TypedDocumentString(`
    mutation Undo($eventId: ID!, $ids: [ID!]) {
  undo(eventId: $eventId, ids: $ids)
}
    `) as unknown as TypedDocumentString<UndoMutation, UndoMutationVariables>;
export const JobsDocument = new TypedDocumentString(`
    query Jobs($state: JobState, $first: Int! = 100, $after: ID) {
  jobs(state: $state, first: $first, after: $after) {
    id
    kind
    state
    attempts
    error
  }
}
    `) as unknown as TypedDocumentString<JobsQuery, JobsQueryVariables>;
export const RebuildVectorsDocument = new TypedDocumentString(`
    mutation RebuildVectors {
  rebuildVectors {
    pendingJobs
    embedder
    vectorStore
  }
}
    `) as unknown as TypedDocumentString<RebuildVectorsMutation, RebuildVectorsMutationVariables>;
export const RememberDocument = new TypedDocumentString(`
    mutation Remember($documents: [DocumentInput!]!, $evenIfErased: Boolean) {
  remember(documents: $documents, evenIfErased: $evenIfErased) {
    outcome
    notices
    document {
      id
      key
      title
      occurredAt
      recordedAt
    }
  }
}
    `) as unknown as TypedDocumentString<RememberMutation, RememberMutationVariables>;
export const RecallDocument = new TypedDocumentString(`
    query Recall($input: RecallInput!, $withContext: Boolean! = false, $withSpaces: Boolean! = false) {
  recall(input: $input) {
    id
    lowConfidence
    notices
    context @include(if: $withContext)
    facts {
      ...FactLine
    }
    hits {
      rank
      score
      confidence
      space @include(if: $withSpaces)
      signals {
        signal
        contribution
      }
      outdated {
        quote
        reason
        fact {
          ...FactLine
        }
        successors {
          ...FactLine
        }
        replacement {
          id
          later {
            ...Said
          }
        }
        latest {
          ...Said
        }
      }
      conflicts {
        ...Change
      }
      memory {
        id
        kind
        text
        turnKey
        speaker
        role
        occurredAt
        document {
          id
          key
          title
          tags
        }
      }
    }
  }
}
    fragment FactLine on Fact {
  id
  subject {
    id
    name
  }
  predicate
  object {
    id
    name
  }
  detail
  period
  validFrom
  validTo
  recordedAt
  expiredAt
  disputed
}
fragment Said on Evidence {
  quote
  memory {
    id
    speaker
    occurredAt
  }
}
fragment Change on Replacement {
  id
  status
  probability
  validFrom
  earlier {
    ...Said
  }
  later {
    ...Said
  }
}`) as unknown as TypedDocumentString<RecallQuery, RecallQueryVariables>;
export const StatusDocument = new TypedDocumentString(`
    query Status {
  status {
    documents
    memories
    sizes {
      kind
      state
      count
      characters
    }
    entities
    facts
    communities
    pendingJobs
    failedJobs
    problems
    scrubOwedSince
    vectorStore
    embedder
    languageModel {
      name
      calls
      promptTokens
      replyTokens
    }
    bolt {
      url
      user
      passwordFile
    }
  }
}
    `) as unknown as TypedDocumentString<StatusQuery, StatusQueryVariables>;
export const RetryJobsDocument = new TypedDocumentString(`
    mutation RetryJobs($ids: [ID!]) {
  retryJobs(ids: $ids)
}
    `) as unknown as TypedDocumentString<RetryJobsMutation, RetryJobsMutationVariables>;
export const TimelineDocument = new TypedDocumentString(`
    query Timeline($entity: String, $predicate: String, $validAt: Moment, $knownAt: Moment, $timeZone: String, $includeExpired: Boolean! = false, $newestFirst: Boolean! = false, $first: Int! = 100, $after: String, $evidence: Boolean! = false) {
  status {
    pendingJobs
  }
  timeline(
    entity: $entity
    predicate: $predicate
    validAt: $validAt
    knownAt: $knownAt
    timeZone: $timeZone
    includeExpired: $includeExpired
    newestFirst: $newestFirst
    first: $first
    after: $after
  ) {
    nodes {
      ...FactLine
      evidence(first: 5) @include(if: $evidence) {
        quote
        memory {
          id
          occurredAt
        }
      }
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    fragment FactLine on Fact {
  id
  subject {
    id
    name
  }
  predicate
  object {
    id
    name
  }
  detail
  period
  validFrom
  validTo
  recordedAt
  expiredAt
  disputed
}`) as unknown as TypedDocumentString<TimelineQuery, TimelineQueryVariables>;
export const CypherDocument = new TypedDocumentString(`
    query Cypher($query: String!, $parameters: JSON, $limit: Int!, $timeoutSeconds: Int!) {
  cypher(
    query: $query
    parameters: $parameters
    limit: $limit
    timeoutSeconds: $timeoutSeconds
  ) {
    columns
    rows
    truncated
  }
}
    `) as unknown as TypedDocumentString<CypherQuery, CypherQueryVariables>;
export const StartDreamDocument = new TypedDocumentString(`
    mutation StartDream($phases: [DreamPhase!]! = [NREM, REM], $seconds: Int, $tokens: Int) {
  startDream(phases: $phases, seconds: $seconds, tokens: $tokens) {
    id
  }
}
    `) as unknown as TypedDocumentString<StartDreamMutation, StartDreamMutationVariables>;
export const CancelDreamDocument = new TypedDocumentString(`
    mutation CancelDream($id: ID!) {
  cancelDream(id: $id) {
    ...DreamState
  }
}
    fragment DreamState on Dream {
  id
  state
  trigger
  progress
  seconds
  tokens
  queuedAt
  passes {
    name
    state
    changes
    details {
      what
      count
    }
    reason
    seconds
    tokens
  }
}`) as unknown as TypedDocumentString<CancelDreamMutation, CancelDreamMutationVariables>;
export const DreamProgressDocument = new TypedDocumentString(`
    subscription DreamProgress($id: ID!) {
  dreamProgress(id: $id) {
    ...DreamState
  }
}
    fragment DreamState on Dream {
  id
  state
  trigger
  progress
  seconds
  tokens
  queuedAt
  passes {
    name
    state
    changes
    details {
      what
      count
    }
    reason
    seconds
    tokens
  }
}`) as unknown as TypedDocumentString<DreamProgressSubscription, DreamProgressSubscriptionVariables>;
export const DreamsDocument = new TypedDocumentString(`
    query Dreams {
  dreams {
    ...DreamState
  }
}
    fragment DreamState on Dream {
  id
  state
  trigger
  progress
  seconds
  tokens
  queuedAt
  passes {
    name
    state
    changes
    details {
      what
      count
    }
    reason
    seconds
    tokens
  }
}`) as unknown as TypedDocumentString<DreamsQuery, DreamsQueryVariables>;
export const DreamWritingsDocument = new TypedDocumentString(`
    query DreamWritings($id: ID!, $limit: Int!) {
  dream(id: $id) {
    passes {
      name
      memories(limit: $limit) {
        title
      }
    }
  }
}
    `) as unknown as TypedDocumentString<DreamWritingsQuery, DreamWritingsQueryVariables>;
export const KeysDocument = new TypedDocumentString(`
    query Keys($all: Boolean!, $limit: Int!, $offset: Int!) {
  keys(includeRevoked: $all, limit: $limit, offset: $offset) {
    ...KeyLine
  }
}
    fragment KeyLine on Key {
  id
  name
  rights
  spaces
  prefix
  requestsPerMinute
  createdAt
  revokedAt
}`) as unknown as TypedDocumentString<KeysQuery, KeysQueryVariables>;
export const CreateKeyDocument = new TypedDocumentString(`
    mutation CreateKey($name: String!, $rights: KeyRights!, $spaces: [String!], $prefix: String, $requestsPerMinute: Int) {
  createKey(
    name: $name
    rights: $rights
    spaces: $spaces
    prefix: $prefix
    requestsPerMinute: $requestsPerMinute
  ) {
    secret
    key {
      ...KeyLine
    }
  }
}
    fragment KeyLine on Key {
  id
  name
  rights
  spaces
  prefix
  requestsPerMinute
  createdAt
  revokedAt
}`) as unknown as TypedDocumentString<CreateKeyMutation, CreateKeyMutationVariables>;
export const RevokeKeyDocument = new TypedDocumentString(`
    mutation RevokeKey($id: ID!) {
  revokeKey(id: $id) {
    ...KeyLine
  }
}
    fragment KeyLine on Key {
  id
  name
  rights
  spaces
  prefix
  requestsPerMinute
  createdAt
  revokedAt
}`) as unknown as TypedDocumentString<RevokeKeyMutation, RevokeKeyMutationVariables>;
export const SpacesDocument = new TypedDocumentString(`
    query Spaces($prefix: String!, $limit: Int!, $offset: Int!) {
  spaces(prefix: $prefix, limit: $limit, offset: $offset) {
    name
    documents
    changedAt
    closedFor
  }
}
    `) as unknown as TypedDocumentString<SpacesQuery, SpacesQueryVariables>;
export const ScrubDocument = new TypedDocumentString(`
    mutation Scrub {
  scrub {
    neo4j
    qdrant
  }
}
    `) as unknown as TypedDocumentString<ScrubMutation, ScrubMutationVariables>;
export const DoctorDocument = new TypedDocumentString(`
    mutation Doctor($repair: Boolean!) {
  doctor(repair: $repair) {
    spaces
    memories
    vectors
    waiting
    differences {
      space
      missing
      orphaned
      stale
    }
  }
}
    `) as unknown as TypedDocumentString<DoctorMutation, DoctorMutationVariables>;
export const GiveFeedbackDocument = new TypedDocumentString(`
    mutation GiveFeedback($recallId: ID!, $cited: [ID!], $edited: [ID!], $deadEnds: [ID!]) {
  giveFeedback(
    recallId: $recallId
    cited: $cited
    edited: $edited
    deadEnds: $deadEnds
  ) {
    notices
    memories {
      id
    }
  }
}
    `) as unknown as TypedDocumentString<GiveFeedbackMutation, GiveFeedbackMutationVariables>;
export const EntityIdDocument = new TypedDocumentString(`
    query EntityId($name: String!) {
  entity(name: $name) {
    id
  }
}
    `) as unknown as TypedDocumentString<EntityIdQuery, EntityIdQueryVariables>;
export const EraseDocument = new TypedDocumentString(`
    mutation Erase($documentIds: [ID!], $documentKeys: [String!], $memoryIds: [ID!], $entityIds: [ID!], $dryRun: Boolean! = false, $limit: Int! = 20) {
  erase(
    documentIds: $documentIds
    documentKeys: $documentKeys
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
    redactions(limit: $limit) @include(if: $dryRun) {
      place
      before
      after
    }
    wholeDocuments(limit: $limit) @include(if: $dryRun) {
      id
      key
      title
      occurredAt
    }
    passages(limit: $limit) @include(if: $dryRun) {
      ...MemoryLine
    }
  }
}
    fragment MemoryLine on Memory {
  id
  kind
  state
  speaker
  occurredAt
  text
}`) as unknown as TypedDocumentString<EraseMutation, EraseMutationVariables>;
export const NotesDocument = new TypedDocumentString(`
    query Notes($where: KeptWhere, $limit: Int! = 100, $offset: Int! = 0) {
  notes(where: $where, limit: $limit, offset: $offset) {
    ...NoteFields
  }
}
    fragment KeptFields on Kept {
  id
  version
  state
  pinned
  tags
  author
  occurredAt
  recordedAt
}
fragment NoteFields on Note {
  ...KeptFields
  text
  longTerm
  laterNote {
    id
  }
}`) as unknown as TypedDocumentString<NotesQuery, NotesQueryVariables>;
export const NoteDocument = new TypedDocumentString(`
    query Note($id: ID!, $knownAt: Moment) {
  note(id: $id, knownAt: $knownAt) {
    ...NoteFields
    sources {
      ...MemoryLine
    }
  }
}
    fragment MemoryLine on Memory {
  id
  kind
  state
  speaker
  occurredAt
  text
}
fragment KeptFields on Kept {
  id
  version
  state
  pinned
  tags
  author
  occurredAt
  recordedAt
}
fragment NoteFields on Note {
  ...KeptFields
  text
  longTerm
  laterNote {
    id
  }
}`) as unknown as TypedDocumentString<NoteQuery, NoteQueryVariables>;
export const NoteVersionsDocument = new TypedDocumentString(`
    query NoteVersions($id: ID!, $first: Int! = 10) {
  note(id: $id) {
    versions(first: $first) {
      ...NoteFields
    }
  }
}
    fragment KeptFields on Kept {
  id
  version
  state
  pinned
  tags
  author
  occurredAt
  recordedAt
}
fragment NoteFields on Note {
  ...KeptFields
  text
  longTerm
  laterNote {
    id
  }
}`) as unknown as TypedDocumentString<NoteVersionsQuery, NoteVersionsQueryVariables>;
export const CardsDocument = new TypedDocumentString(`
    query Cards($where: KeptWhere, $limit: Int! = 100, $offset: Int! = 0) {
  cards(where: $where, limit: $limit, offset: $offset) {
    ...CardFields
  }
}
    fragment KeptFields on Kept {
  id
  version
  state
  pinned
  tags
  author
  occurredAt
  recordedAt
}
fragment CardFields on Card {
  ...KeptFields
  title
  summary
  keywords
}`) as unknown as TypedDocumentString<CardsQuery, CardsQueryVariables>;
export const CardDocument = new TypedDocumentString(`
    query Card($id: ID!, $knownAt: Moment) {
  card(id: $id, knownAt: $knownAt) {
    ...CardFields
    links {
      similarity
      sharedKeywords
      card {
        id
        title
      }
    }
    sources {
      ...MemoryLine
    }
  }
}
    fragment MemoryLine on Memory {
  id
  kind
  state
  speaker
  occurredAt
  text
}
fragment KeptFields on Kept {
  id
  version
  state
  pinned
  tags
  author
  occurredAt
  recordedAt
}
fragment CardFields on Card {
  ...KeptFields
  title
  summary
  keywords
}`) as unknown as TypedDocumentString<CardQuery, CardQueryVariables>;
export const CardVersionsDocument = new TypedDocumentString(`
    query CardVersions($id: ID!, $first: Int! = 10) {
  card(id: $id) {
    versions(first: $first) {
      ...CardFields
    }
  }
}
    fragment KeptFields on Kept {
  id
  version
  state
  pinned
  tags
  author
  occurredAt
  recordedAt
}
fragment CardFields on Card {
  ...KeptFields
  title
  summary
  keywords
}`) as unknown as TypedDocumentString<CardVersionsQuery, CardVersionsQueryVariables>;
export const SaveCardDocument = new TypedDocumentString(`
    mutation SaveCard($input: CardInput!) {
  saveCard(input: $input) {
    ...CardFields
  }
}
    fragment KeptFields on Kept {
  id
  version
  state
  pinned
  tags
  author
  occurredAt
  recordedAt
}
fragment CardFields on Card {
  ...KeptFields
  title
  summary
  keywords
}`) as unknown as TypedDocumentString<SaveCardMutation, SaveCardMutationVariables>;
export const EpisodesDocument = new TypedDocumentString(`
    query Episodes($where: KeptWhere, $limit: Int! = 100, $offset: Int! = 0) {
  episodes(where: $where, limit: $limit, offset: $offset) {
    ...EpisodeFields
  }
}
    fragment KeptFields on Kept {
  id
  version
  state
  pinned
  tags
  author
  occurredAt
  recordedAt
}
fragment EpisodeFields on Episode {
  ...KeptFields
  title
  summary
  valence
}`) as unknown as TypedDocumentString<EpisodesQuery, EpisodesQueryVariables>;
export const EpisodeDocument = new TypedDocumentString(`
    query Episode($id: ID!, $knownAt: Moment) {
  episode(id: $id, knownAt: $knownAt) {
    ...EpisodeFields
    events {
      text
      decision
      occurredAt
    }
    documents {
      id
      key
      title
      occurredAt
    }
    sources {
      ...MemoryLine
    }
  }
}
    fragment MemoryLine on Memory {
  id
  kind
  state
  speaker
  occurredAt
  text
}
fragment KeptFields on Kept {
  id
  version
  state
  pinned
  tags
  author
  occurredAt
  recordedAt
}
fragment EpisodeFields on Episode {
  ...KeptFields
  title
  summary
  valence
}`) as unknown as TypedDocumentString<EpisodeQuery, EpisodeQueryVariables>;
export const EpisodeVersionsDocument = new TypedDocumentString(`
    query EpisodeVersions($id: ID!, $first: Int! = 10) {
  episode(id: $id) {
    versions(first: $first) {
      ...EpisodeFields
    }
  }
}
    fragment KeptFields on Kept {
  id
  version
  state
  pinned
  tags
  author
  occurredAt
  recordedAt
}
fragment EpisodeFields on Episode {
  ...KeptFields
  title
  summary
  valence
}`) as unknown as TypedDocumentString<EpisodeVersionsQuery, EpisodeVersionsQueryVariables>;
export const SaveEpisodeDocument = new TypedDocumentString(`
    mutation SaveEpisode($input: EpisodeInput!) {
  saveEpisode(input: $input) {
    ...EpisodeFields
  }
}
    fragment KeptFields on Kept {
  id
  version
  state
  pinned
  tags
  author
  occurredAt
  recordedAt
}
fragment EpisodeFields on Episode {
  ...KeptFields
  title
  summary
  valence
}`) as unknown as TypedDocumentString<SaveEpisodeMutation, SaveEpisodeMutationVariables>;
export const ProceduresDocument = new TypedDocumentString(`
    query Procedures($where: KeptWhere, $limit: Int! = 100, $offset: Int! = 0) {
  procedures(where: $where, limit: $limit, offset: $offset) {
    ...ProcedureFields
  }
}
    fragment KeptFields on Kept {
  id
  version
  state
  pinned
  tags
  author
  occurredAt
  recordedAt
}
fragment ProcedureFields on Procedure {
  ...KeptFields
  title
  trigger
  steps {
    text
    cautions
  }
  successes
  failures
  totalSuccesses
  totalFailures
}`) as unknown as TypedDocumentString<ProceduresQuery, ProceduresQueryVariables>;
export const ProcedureDocument = new TypedDocumentString(`
    query Procedure($id: ID!, $knownAt: Moment) {
  procedure(id: $id, knownAt: $knownAt) {
    ...ProcedureFields
    sources {
      ...MemoryLine
    }
  }
}
    fragment MemoryLine on Memory {
  id
  kind
  state
  speaker
  occurredAt
  text
}
fragment KeptFields on Kept {
  id
  version
  state
  pinned
  tags
  author
  occurredAt
  recordedAt
}
fragment ProcedureFields on Procedure {
  ...KeptFields
  title
  trigger
  steps {
    text
    cautions
  }
  successes
  failures
  totalSuccesses
  totalFailures
}`) as unknown as TypedDocumentString<ProcedureQuery, ProcedureQueryVariables>;
export const ProcedureVersionsDocument = new TypedDocumentString(`
    query ProcedureVersions($id: ID!, $first: Int! = 10) {
  procedure(id: $id) {
    versions(first: $first) {
      ...ProcedureFields
    }
  }
}
    fragment KeptFields on Kept {
  id
  version
  state
  pinned
  tags
  author
  occurredAt
  recordedAt
}
fragment ProcedureFields on Procedure {
  ...KeptFields
  title
  trigger
  steps {
    text
    cautions
  }
  successes
  failures
  totalSuccesses
  totalFailures
}`) as unknown as TypedDocumentString<ProcedureVersionsQuery, ProcedureVersionsQueryVariables>;
export const SaveProcedureDocument = new TypedDocumentString(`
    mutation SaveProcedure($input: ProcedureInput!) {
  saveProcedure(input: $input) {
    ...ProcedureFields
  }
}
    fragment KeptFields on Kept {
  id
  version
  state
  pinned
  tags
  author
  occurredAt
  recordedAt
}
fragment ProcedureFields on Procedure {
  ...KeptFields
  title
  trigger
  steps {
    text
    cautions
  }
  successes
  failures
  totalSuccesses
  totalFailures
}`) as unknown as TypedDocumentString<SaveProcedureMutation, SaveProcedureMutationVariables>;
export const WriteNoteDocument = new TypedDocumentString(`
    mutation WriteNote($input: NoteInput!) {
  writeNote(input: $input) {
    outcome
    notices
    note {
      ...NoteFields
    }
    replaced {
      ...NoteFields
    }
  }
}
    fragment KeptFields on Kept {
  id
  version
  state
  pinned
  tags
  author
  occurredAt
  recordedAt
}
fragment NoteFields on Note {
  ...KeptFields
  text
  longTerm
  laterNote {
    id
  }
}`) as unknown as TypedDocumentString<WriteNoteMutation, WriteNoteMutationVariables>;
export const EditNoteDocument = new TypedDocumentString(`
    mutation EditNote($id: ID!, $version: Int, $text: String, $occurredAt: Moment, $timeZone: String, $tags: [String!]) {
  editNote(
    id: $id
    version: $version
    text: $text
    occurredAt: $occurredAt
    timeZone: $timeZone
    tags: $tags
  ) {
    ...NoteFields
  }
}
    fragment KeptFields on Kept {
  id
  version
  state
  pinned
  tags
  author
  occurredAt
  recordedAt
}
fragment NoteFields on Note {
  ...KeptFields
  text
  longTerm
  laterNote {
    id
  }
}`) as unknown as TypedDocumentString<EditNoteMutation, EditNoteMutationVariables>;
export const RecordOutcomeDocument = new TypedDocumentString(`
    mutation RecordOutcome($input: OutcomeInput!) {
  recordOutcome(input: $input) {
    ...ProcedureFields
  }
}
    fragment KeptFields on Kept {
  id
  version
  state
  pinned
  tags
  author
  occurredAt
  recordedAt
}
fragment ProcedureFields on Procedure {
  ...KeptFields
  title
  trigger
  steps {
    text
    cautions
  }
  successes
  failures
  totalSuccesses
  totalFailures
}`) as unknown as TypedDocumentString<RecordOutcomeMutation, RecordOutcomeMutationVariables>;
export const SuggestedProceduresDocument = new TypedDocumentString(`
    query SuggestedProcedures($first: Int! = 10) {
  suggestedProcedures(first: $first) {
    title
    steps
    episodes {
      id
      title
    }
  }
}
    `) as unknown as TypedDocumentString<SuggestedProceduresQuery, SuggestedProceduresQueryVariables>;
export const PinDocument = new TypedDocumentString(`
    mutation Pin($id: ID!, $pinned: Boolean! = true) {
  pin(id: $id, pinned: $pinned) {
    ...KeptFields
  }
}
    fragment KeptFields on Kept {
  id
  version
  state
  pinned
  tags
  author
  occurredAt
  recordedAt
}`) as unknown as TypedDocumentString<PinMutation, PinMutationVariables>;
export const ArchiveDocument = new TypedDocumentString(`
    mutation Archive($id: ID!, $archived: Boolean! = true) {
  archive(id: $id, archived: $archived) {
    ...KeptFields
  }
}
    fragment KeptFields on Kept {
  id
  version
  state
  pinned
  tags
  author
  occurredAt
  recordedAt
}`) as unknown as TypedDocumentString<ArchiveMutation, ArchiveMutationVariables>;
export const CoreBlocksDocument = new TypedDocumentString(`
    query CoreBlocks($knownAt: Moment) {
  coreBlocks(knownAt: $knownAt) {
    ...CoreBlockFields
  }
}
    fragment CoreBlockFields on CoreBlock {
  name
  version
  text
  description
  locked
  content
  document {
    id
  }
}`) as unknown as TypedDocumentString<CoreBlocksQuery, CoreBlocksQueryVariables>;
export const CoreBlockVersionsDocument = new TypedDocumentString(`
    query CoreBlockVersions($first: Int! = 10) {
  coreBlocks {
    name
    versions(first: $first) {
      version
      text
    }
  }
}
    `) as unknown as TypedDocumentString<CoreBlockVersionsQuery, CoreBlockVersionsQueryVariables>;
export const EditCoreBlockDocument = new TypedDocumentString(`
    mutation EditCoreBlock($name: String!, $version: Int!, $text: String, $description: String, $locked: Boolean) {
  editCoreBlock(
    name: $name
    version: $version
    text: $text
    description: $description
    locked: $locked
  ) {
    ...CoreBlockFields
  }
}
    fragment CoreBlockFields on CoreBlock {
  name
  version
  text
  description
  locked
  content
  document {
    id
  }
}`) as unknown as TypedDocumentString<EditCoreBlockMutation, EditCoreBlockMutationVariables>;
export const ProfileDocument = new TypedDocumentString(`
    query Profile($entity: String! = "me") {
  profile(entity: $entity) {
    entity {
      id
      name
    }
    markdown
  }
}
    `) as unknown as TypedDocumentString<ProfileQuery, ProfileQueryVariables>;
export const CheckpointDocument = new TypedDocumentString(`
    query Checkpoint($session: String, $knownAt: Moment) {
  checkpoint(session: $session, knownAt: $knownAt) {
    ...CheckpointFields
  }
}
    fragment CheckpointFields on Checkpoint {
  session
  version
  task
  decisions
  files
  errors
  recordedAt
  document {
    id
  }
}`) as unknown as TypedDocumentString<CheckpointQuery, CheckpointQueryVariables>;
export const SaveCheckpointDocument = new TypedDocumentString(`
    mutation SaveCheckpoint($input: CheckpointInput!) {
  saveCheckpoint(input: $input) {
    ...CheckpointFields
  }
}
    fragment CheckpointFields on Checkpoint {
  session
  version
  task
  decisions
  files
  errors
  recordedAt
  document {
    id
  }
}`) as unknown as TypedDocumentString<SaveCheckpointMutation, SaveCheckpointMutationVariables>;
export const BriefingDocument = new TypedDocumentString(`
    query Briefing($session: String, $tokenBudget: Int! = 2000) {
  briefing(session: $session, tokenBudget: $tokenBudget) {
    context
    notices
  }
}
    `) as unknown as TypedDocumentString<BriefingQuery, BriefingQueryVariables>;
export const BacklogDocument = new TypedDocumentString(`
    query Backlog {
  status {
    pendingJobs
    failedJobs
    problems
  }
}
    `) as unknown as TypedDocumentString<BacklogQuery, BacklogQueryVariables>;
export const CallerDocument = new TypedDocumentString(`
    query Caller {
  caller {
    name
    rights
    spaces
    prefix
  }
}
    `) as unknown as TypedDocumentString<CallerQuery, CallerQueryVariables>;
export const SettingsDocument = new TypedDocumentString(`
    query Settings {
  settings {
    maskCredentials
    quarantine
    eraseAfterDays
  }
}
    `) as unknown as TypedDocumentString<SettingsQuery, SettingsQueryVariables>;
export const ConfigureDocument = new TypedDocumentString(`
    mutation Configure($maskCredentials: Boolean, $quarantine: Boolean, $eraseAfterDays: Int) {
  configure(
    maskCredentials: $maskCredentials
    quarantine: $quarantine
    eraseAfterDays: $eraseAfterDays
  ) {
    maskCredentials
    quarantine
    eraseAfterDays
  }
}
    `) as unknown as TypedDocumentString<ConfigureMutation, ConfigureMutationVariables>;
export const RenameSpaceDocument = new TypedDocumentString(`
    mutation RenameSpace($to: String!) {
  renameSpace(to: $to)
}
    `) as unknown as TypedDocumentString<RenameSpaceMutation, RenameSpaceMutationVariables>;
export const RetireDocument = new TypedDocumentString(`
    mutation Retire($documentKeys: [String!], $memoryIds: [ID!]) {
  retire(documentKeys: $documentKeys, memoryIds: $memoryIds)
}
    `) as unknown as TypedDocumentString<RetireMutation, RetireMutationVariables>;
export const DocumentsByKeyDocument = new TypedDocumentString(`
    query DocumentsByKey($keys: [String!]!) {
  documentsByKey(keys: $keys) {
    id
    key
  }
}
    `) as unknown as TypedDocumentString<DocumentsByKeyQuery, DocumentsByKeyQueryVariables>;
export const EraseSpaceDocument = new TypedDocumentString(`
    mutation EraseSpace($name: String!) {
  eraseSpace(name: $name)
}
    `) as unknown as TypedDocumentString<EraseSpaceMutation, EraseSpaceMutationVariables>;
export const HistoryDocument = new TypedDocumentString(`
    query History($of: String!, $knownAt: Moment, $timeZone: String) {
  history(of: $of, knownAt: $knownAt, timeZone: $timeZone) {
    lowConfidence
    statements {
      quote
      current
      memory {
        id
        speaker
        occurredAt
      }
      replacement {
        id
        status
      }
    }
  }
}
    `) as unknown as TypedDocumentString<HistoryQuery, HistoryQueryVariables>;
export const ChangesDocument = new TypedDocumentString(`
    query Changes($from: Moment, $to: Moment, $knownAt: Moment, $timeZone: String, $statuses: [ReplacementStatus!]! = [LIKELY, CONFIRMED], $limit: Int! = 100, $offset: Int! = 0) {
  changes(
    from: $from
    to: $to
    knownAt: $knownAt
    timeZone: $timeZone
    statuses: $statuses
    limit: $limit
    offset: $offset
  ) {
    ...Change
  }
}
    fragment Said on Evidence {
  quote
  memory {
    id
    speaker
    occurredAt
  }
}
fragment Change on Replacement {
  id
  status
  probability
  validFrom
  earlier {
    ...Said
  }
  later {
    ...Said
  }
}`) as unknown as TypedDocumentString<ChangesQuery, ChangesQueryVariables>;
export const ConfirmReplacementDocument = new TypedDocumentString(`
    mutation ConfirmReplacement($id: ID!) {
  confirmReplacement(id: $id) {
    ...Change
  }
}
    fragment Said on Evidence {
  quote
  memory {
    id
    speaker
    occurredAt
  }
}
fragment Change on Replacement {
  id
  status
  probability
  validFrom
  earlier {
    ...Said
  }
  later {
    ...Said
  }
}`) as unknown as TypedDocumentString<ConfirmReplacementMutation, ConfirmReplacementMutationVariables>;
export const RejectReplacementDocument = new TypedDocumentString(`
    mutation RejectReplacement($id: ID!) {
  rejectReplacement(id: $id) {
    ...Change
  }
}
    fragment Said on Evidence {
  quote
  memory {
    id
    speaker
    occurredAt
  }
}
fragment Change on Replacement {
  id
  status
  probability
  validFrom
  earlier {
    ...Said
  }
  later {
    ...Said
  }
}`) as unknown as TypedDocumentString<RejectReplacementMutation, RejectReplacementMutationVariables>;
export const AddReplacementDocument = new TypedDocumentString(`
    mutation AddReplacement($earlier: QuoteInput!, $later: QuoteInput!) {
  addReplacement(earlier: $earlier, later: $later) {
    ...Change
  }
}
    fragment Said on Evidence {
  quote
  memory {
    id
    speaker
    occurredAt
  }
}
fragment Change on Replacement {
  id
  status
  probability
  validFrom
  earlier {
    ...Said
  }
  later {
    ...Said
  }
}`) as unknown as TypedDocumentString<AddReplacementMutation, AddReplacementMutationVariables>;