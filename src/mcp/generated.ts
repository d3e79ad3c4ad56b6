/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../client/generated-types.ts';

import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
export type BacklogQueryVariables = Exact<{ [key: string]: never; }>;


export type BacklogQuery = { status: { pendingJobs: number, failedJobs: number, problems: Array<string> } };

export type RightsQueryVariables = Exact<{ [key: string]: never; }>;


export type RightsQuery = { caller: { rights: Types.CallerRights } };

export type FindQueryVariables = Exact<{
  prefix: string | number;
}>;


export type FindQuery = { memories: Array<{ from: number | null, to: number | null, id: string, kind: Types.MemoryKind, state: Types.MemoryState, text: string, speaker: string | null, role: Types.Role | null, occurredAt: string, document: { kind: Types.MemoryKind, key: string | null, title: string | null, id: string, length: number, occurredAt: string, tags: Array<string>, metadata: unknown } | null }>, documents: Array<{ id: string, kind: Types.MemoryKind, key: string | null, title: string | null, length: number, occurredAt: string, tags: Array<string>, metadata: unknown }> };

export type RecallQueryVariables = Exact<{
  input: Types.RecallInput;
}>;


export type RecallQuery = { recall: { id: string, lowConfidence: boolean, notices: Array<string>, facts: Array<{ period: string, disputed: boolean, predicate: string, detail: string | null, subject: { name: string }, object: { name: string } }>, hits: Array<{ space: string, confidence: number, memory: { id: string, kind: Types.MemoryKind, state: Types.MemoryState, text: string, speaker: string | null, role: Types.Role | null, occurredAt: string, document: { kind: Types.MemoryKind, key: string | null, title: string | null } | null }, outdated: Array<{ quote: string, reason: Types.OutdatedReason, fact: { predicate: string, detail: string | null, subject: { name: string }, object: { name: string } } | null, successors: Array<{ predicate: string, detail: string | null, subject: { name: string }, object: { name: string } }>, latest: { quote: string, memory: { id: string, occurredAt: string } } | null }>, conflicts: Array<{ earlier: { quote: string, memory: { id: string, occurredAt: string } }, later: { quote: string, memory: { id: string, occurredAt: string } } }> }> } };

export type CitedFragment = { quote: string, memory: { id: string, occurredAt: string } };

export type ChangedFragment = { earlier: { quote: string, memory: { id: string, occurredAt: string } }, later: { quote: string, memory: { id: string, occurredAt: string } } };

export type HistoryQueryVariables = Exact<{
  of: string;
}>;


export type HistoryQuery = { history: { lowConfidence: boolean, statements: Array<{ quote: string, current: boolean, memory: { id: string, occurredAt: string, speaker: string | null } }> } };

export type ChangesQueryVariables = Exact<{
  from?: string | null | undefined;
  to?: string | null | undefined;
  limit: number;
}>;


export type ChangesQuery = { changes: Array<{ earlier: { quote: string, memory: { id: string, occurredAt: string } }, later: { quote: string, memory: { id: string, occurredAt: string } } }> };

export type ReplacementsQueryVariables = Exact<{
  id: string | number;
}>;


export type ReplacementsQuery = { memories: Array<{ replacements: Array<{ id: string, later: { memory: { id: string } } }> }> };

export type AddReplacementMutationVariables = Exact<{
  earlier: string | number;
  later: string | number;
  quote?: string | null | undefined;
}>;


export type AddReplacementMutation = { addReplacement: { id: string } };

export type ConfirmReplacementMutationVariables = Exact<{
  id: string | number;
}>;


export type ConfirmReplacementMutation = { replacement: { id: string } };

export type RejectReplacementMutationVariables = Exact<{
  id: string | number;
}>;


export type RejectReplacementMutation = { replacement: { id: string } };

export type RangeQueryVariables = Exact<{
  id: string | number;
  from: number;
  to: number;
}>;


export type RangeQuery = { document: { text: string } | null };

export type QuarantinedQueryVariables = Exact<{
  id: string | number;
  limit: number;
  offset: number;
}>;


export type QuarantinedQuery = { memories: Array<{ from: number | null, to: number | null }> };

export type SurroundingsQueryVariables = Exact<{
  id: string | number;
  card: boolean;
  episode: boolean;
  procedure: boolean;
}>;


export type SurroundingsQuery = { card?: { links: Array<{ card: { id: string, title: string } }> } | null, episode?: { documents: Array<{ id: string }> } | null, procedure?: { version: number, successes: number, failures: number, totalSuccesses: number, totalFailures: number } | null };

export type TimelineQueryVariables = Exact<{
  entity: string;
  validAt?: string | null | undefined;
  knownAt?: string | null | undefined;
  first: number;
  after?: string | null | undefined;
}>;


export type TimelineQuery = { timeline: { nodes: Array<{ period: string, disputed: boolean, predicate: string, detail: string | null, evidence: Array<{ memory: { id: string } }>, subject: { name: string }, object: { name: string } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type EntityQueryVariables = Exact<{
  name: string;
}>;


export type EntityQuery = { entity: { id: string } | null };

export type NamesakesQueryVariables = Exact<{
  prefix: string;
}>;


export type NamesakesQuery = { searchEntities: Array<{ name: string }> };

export type ProfileQueryVariables = Exact<{
  entity?: string | null | undefined;
}>;


export type ProfileQuery = { profile: { markdown: string } };

export type CoreBlocksQueryVariables = Exact<{ [key: string]: never; }>;


export type CoreBlocksQuery = { coreBlocks: Array<{ name: string, version: number, text: string, content: string }> };

export type BriefingQueryVariables = Exact<{
  session?: string | null | undefined;
}>;


export type BriefingQuery = { briefing: { context: string, notices: Array<string>, checkpoint: { document: { id: string } } | null }, coreBlocks: Array<{ name: string, version: number }> };

export type WriteNoteMutationVariables = Exact<{
  input: Types.NoteInput;
}>;


export type WriteNoteMutation = { writeNote: { outcome: Types.NoteOutcome, notices: Array<string>, note: { id: string, version: number, state: Types.MemoryState, text: string, document: { passages: { nodes: Array<{ id: string }> } } }, replaced: { id: string, version: number, state: Types.MemoryState, text: string, document: { passages: { nodes: Array<{ id: string }> } } } | null, similar: Array<{ id: string, version: number, state: Types.MemoryState, text: string, document: { passages: { nodes: Array<{ id: string }> } } }> } };

export type EditNoteMutationVariables = Exact<{
  id: string | number;
  text: string;
  occurredAt?: string | null | undefined;
  tags?: Array<string> | string | null | undefined;
}>;


export type EditNoteMutation = { editNote: { id: string, version: number, state: Types.MemoryState, text: string, document: { passages: { nodes: Array<{ id: string }> } } } };

export type NoteQueryVariables = Exact<{
  id: string | number;
}>;


export type NoteQuery = { note: { id: string, version: number, state: Types.MemoryState, text: string, document: { passages: { nodes: Array<{ id: string }> } } } | null };

export type StoreDocumentMutationVariables = Exact<{
  document: Types.DocumentInput;
}>;


export type StoreDocumentMutation = { remember: Array<{ notices: Array<string>, document: { id: string, length: number } | null }> };

export type SaveCardMutationVariables = Exact<{
  input: Types.CardInput;
}>;


export type SaveCardMutation = { saved: { id: string, version: number, state: Types.MemoryState } };

export type SaveEpisodeMutationVariables = Exact<{
  input: Types.EpisodeInput;
}>;


export type SaveEpisodeMutation = { saved: { id: string, version: number, state: Types.MemoryState } };

export type SaveProcedureMutationVariables = Exact<{
  input: Types.ProcedureInput;
}>;


export type SaveProcedureMutation = { saved: { id: string, version: number, state: Types.MemoryState } };

export type RecordOutcomeMutationVariables = Exact<{
  input: Types.OutcomeInput;
}>;


export type RecordOutcomeMutation = { recordOutcome: { id: string, version: number, successes: number, failures: number, totalSuccesses: number, totalFailures: number } };

export type PinMutationVariables = Exact<{
  id: string | number;
  pinned: boolean;
}>;


export type PinMutation = { archive:
    | { id: string }
    | { id: string }
    | { id: string }
    | { id: string }
  , pin:
    | { id: string }
    | { id: string }
    | { id: string }
    | { id: string }
   };

export type ArchiveMutationVariables = Exact<{
  id: string | number;
}>;


export type ArchiveMutation = { archive:
    | { id: string }
    | { id: string }
    | { id: string }
    | { id: string }
   };

export type EditCoreBlockMutationVariables = Exact<{
  name: string;
  version: number;
  text: string;
}>;


export type EditCoreBlockMutation = { editCoreBlock: { version: number, text: string, content: string } };

export type SaveCheckpointMutationVariables = Exact<{
  input: Types.CheckpointInput;
}>;


export type SaveCheckpointMutation = { saveCheckpoint: { version: number, document: { id: string } } };

export type GiveFeedbackMutationVariables = Exact<{
  recallId: string | number;
  cited?: Array<string | number> | string | number | null | undefined;
  edited?: Array<string | number> | string | number | null | undefined;
  deadEnds?: Array<string | number> | string | number | null | undefined;
}>;


export type GiveFeedbackMutation = { giveFeedback: { notices: Array<string>, memories: Array<{ id: string }> } };

export type EraseMutationVariables = Exact<{
  documentIds?: Array<string | number> | string | number | null | undefined;
  memoryIds?: Array<string | number> | string | number | null | undefined;
  entityIds?: Array<string | number> | string | number | null | undefined;
  dryRun: boolean;
  shown: number;
}>;


export type EraseMutation = { erase: { documents: number, memories: number, derived: number, facts: number, entities: number, redacted: number, passages?: Array<{ id: string, kind: Types.MemoryKind, state: Types.MemoryState, text: string, speaker: string | null, role: Types.Role | null, occurredAt: string, document: { kind: Types.MemoryKind, key: string | null, title: string | null } | null }> } };

export type MemoryHeadingFragment = { id: string, kind: Types.MemoryKind, state: Types.MemoryState, text: string, speaker: string | null, role: Types.Role | null, occurredAt: string, document: { kind: Types.MemoryKind, key: string | null, title: string | null } | null };

export type DocumentHeadingFragment = { id: string, kind: Types.MemoryKind, key: string | null, title: string | null, length: number, occurredAt: string, tags: Array<string>, metadata: unknown };

export type FactWordsFragment = { predicate: string, detail: string | null, subject: { name: string }, object: { name: string } };

export type NoteWordsFragment = { id: string, version: number, state: Types.MemoryState, text: string, document: { passages: { nodes: Array<{ id: string }> } } };

type Saved_Card_Fragment = { id: string, version: number, state: Types.MemoryState };

type Saved_Episode_Fragment = { id: string, version: number, state: Types.MemoryState };

type Saved_Note_Fragment = { id: string, version: number, state: Types.MemoryState };

type Saved_Procedure_Fragment = { id: string, version: number, state: Types.MemoryState };

export type SavedFragment =
  | Saved_Card_Fragment
  | Saved_Episode_Fragment
  | Saved_Note_Fragment
  | Saved_Procedure_Fragment
;

export type RunsFragment = { version: number, successes: number, failures: number, totalSuccesses: number, totalFailures: number };

export type HeldSpacesQueryVariables = Exact<{
  prefix: string;
}>;


export type HeldSpacesQuery = { spaces: Array<{ name: string }> };

export type RenameSpaceMutationVariables = Exact<{
  to: string;
}>;


export type RenameSpaceMutation = { renameSpace: boolean };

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
export const CitedFragmentDoc = new TypedDocumentString(`
    fragment Cited on Evidence {
  quote
  memory {
    id
    occurredAt
  }
}
    `, {"fragmentName":"Cited"}) as unknown as TypedDocumentString<CitedFragment, unknown>;
export const ChangedFragmentDoc = new TypedDocumentString(`
    fragment Changed on Replacement {
  earlier {
    ...Cited
  }
  later {
    ...Cited
  }
}
    fragment Cited on Evidence {
  quote
  memory {
    id
    occurredAt
  }
}`, {"fragmentName":"Changed"}) as unknown as TypedDocumentString<ChangedFragment, unknown>;
export const MemoryHeadingFragmentDoc = new TypedDocumentString(`
    fragment MemoryHeading on Memory {
  id
  kind
  state
  text
  speaker
  role
  occurredAt
  document {
    kind
    key
    title
  }
}
    `, {"fragmentName":"MemoryHeading"}) as unknown as TypedDocumentString<MemoryHeadingFragment, unknown>;
export const DocumentHeadingFragmentDoc = new TypedDocumentString(`
    fragment DocumentHeading on Document {
  id
  kind
  key
  title
  length
  occurredAt
  tags
  metadata
}
    `, {"fragmentName":"DocumentHeading"}) as unknown as TypedDocumentString<DocumentHeadingFragment, unknown>;
export const FactWordsFragmentDoc = new TypedDocumentString(`
    fragment FactWords on Fact {
  subject {
    name
  }
  predicate
  object {
    name
  }
  detail
}
    `, {"fragmentName":"FactWords"}) as unknown as TypedDocumentString<FactWordsFragment, unknown>;
export const NoteWordsFragmentDoc = new TypedDocumentString(`
    fragment NoteWords on Note {
  id
  version
  state
  text
  document {
    passages(first: 1) {
      nodes {
        id
      }
    }
  }
}
    `, {"fragmentName":"NoteWords"}) as unknown as TypedDocumentString<NoteWordsFragment, unknown>;
export const SavedFragmentDoc = new TypedDocumentString(`
    fragment Saved on Kept {
  id
  version
  state
}
    `, {"fragmentName":"Saved"}) as unknown as TypedDocumentString<SavedFragment, unknown>;
export const RunsFragmentDoc = new TypedDocumentString(`
    fragment Runs on Procedure {
  version
  successes
  failures
  totalSuccesses
  totalFailures
}
    `, {"fragmentName":"Runs"}) as unknown as TypedDocumentString<RunsFragment, unknown>;
export const BacklogDocument = new TypedDocumentString(`
    query Backlog {
  status {
    pendingJobs
    failedJobs
    problems
  }
}
    `) as unknown as TypedDocumentString<BacklogQuery, BacklogQueryVariables>;
export const RightsDocument = new TypedDocumentString(`
    query Rights {
  caller {
    rights
  }
}
    `) as unknown as TypedDocumentString<RightsQuery, RightsQueryVariables>;
export const FindDocument = new TypedDocumentString(`
    query Find($prefix: ID!) {
  memories(
    where: {id: {startsWith: $prefix}, state: {in: [ACTIVE, ARCHIVED, SUPERSEDED, QUARANTINED]}}
  ) {
    ...MemoryHeading
    from
    to
    document {
      ...DocumentHeading
    }
  }
  documents(where: {id: {startsWith: $prefix}}) {
    ...DocumentHeading
  }
}
    fragment MemoryHeading on Memory {
  id
  kind
  state
  text
  speaker
  role
  occurredAt
  document {
    kind
    key
    title
  }
}
fragment DocumentHeading on Document {
  id
  kind
  key
  title
  length
  occurredAt
  tags
  metadata
}`) as unknown as TypedDocumentString<FindQuery, FindQueryVariables>;
export const RecallDocument = new TypedDocumentString(`
    query Recall($input: RecallInput!) {
  recall(input: $input) {
    id
    lowConfidence
    notices
    facts {
      ...FactWords
      period
      disputed
    }
    hits {
      space
      confidence
      memory {
        ...MemoryHeading
      }
      outdated {
        quote
        reason
        fact {
          ...FactWords
        }
        successors {
          ...FactWords
        }
        latest {
          ...Cited
        }
      }
      conflicts {
        earlier {
          ...Cited
        }
        later {
          ...Cited
        }
      }
    }
  }
}
    fragment Cited on Evidence {
  quote
  memory {
    id
    occurredAt
  }
}
fragment MemoryHeading on Memory {
  id
  kind
  state
  text
  speaker
  role
  occurredAt
  document {
    kind
    key
    title
  }
}
fragment FactWords on Fact {
  subject {
    name
  }
  predicate
  object {
    name
  }
  detail
}`) as unknown as TypedDocumentString<RecallQuery, RecallQueryVariables>;
export const HistoryDocument = new TypedDocumentString(`
    query History($of: String!) {
  history(of: $of) {
    lowConfidence
    statements {
      quote
      current
      memory {
        id
        occurredAt
        speaker
      }
    }
  }
}
    `) as unknown as TypedDocumentString<HistoryQuery, HistoryQueryVariables>;
export const ChangesDocument = new TypedDocumentString(`
    query Changes($from: Moment, $to: Moment, $limit: Int!) {
  changes(from: $from, to: $to, limit: $limit) {
    ...Changed
  }
}
    fragment Cited on Evidence {
  quote
  memory {
    id
    occurredAt
  }
}
fragment Changed on Replacement {
  earlier {
    ...Cited
  }
  later {
    ...Cited
  }
}`) as unknown as TypedDocumentString<ChangesQuery, ChangesQueryVariables>;
export const ReplacementsDocument = new TypedDocumentString(`
    query Replacements($id: ID!) {
  memories(where: {id: {eq: $id}}) {
    replacements {
      id
      later {
        memory {
          id
        }
      }
    }
  }
}
    `) as unknown as TypedDocumentString<ReplacementsQuery, ReplacementsQueryVariables>;
export const AddReplacementDocument = new TypedDocumentString(`
    mutation AddReplacement($earlier: ID!, $later: ID!, $quote: String) {
  addReplacement(earlier: {id: $earlier, quote: $quote}, later: {id: $later}) {
    id
  }
}
    `) as unknown as TypedDocumentString<AddReplacementMutation, AddReplacementMutationVariables>;
export const ConfirmReplacementDocument = new TypedDocumentString(`
    mutation ConfirmReplacement($id: ID!) {
  replacement: confirmReplacement(id: $id) {
    id
  }
}
    `) as unknown as TypedDocumentString<ConfirmReplacementMutation, ConfirmReplacementMutationVariables>;
export const RejectReplacementDocument = new TypedDocumentString(`
    mutation RejectReplacement($id: ID!) {
  replacement: rejectReplacement(id: $id) {
    id
  }
}
    `) as unknown as TypedDocumentString<RejectReplacementMutation, RejectReplacementMutationVariables>;
export const RangeDocument = new TypedDocumentString(`
    query Range($id: ID!, $from: Int!, $to: Int!) {
  document(id: $id) {
    text(from: $from, to: $to)
  }
}
    `) as unknown as TypedDocumentString<RangeQuery, RangeQueryVariables>;
export const QuarantinedDocument = new TypedDocumentString(`
    query Quarantined($id: ID!, $limit: Int!, $offset: Int!) {
  memories(
    where: {documentId: {eq: $id}, state: {eq: QUARANTINED}}
    limit: $limit
    offset: $offset
  ) {
    from
    to
  }
}
    `) as unknown as TypedDocumentString<QuarantinedQuery, QuarantinedQueryVariables>;
export const SurroundingsDocument = new TypedDocumentString(`
    query Surroundings($id: ID!, $card: Boolean!, $episode: Boolean!, $procedure: Boolean!) {
  card(id: $id) @include(if: $card) {
    links(first: 5) {
      card {
        id
        title
      }
    }
  }
  episode(id: $id) @include(if: $episode) {
    documents {
      id
    }
  }
  procedure(id: $id) @include(if: $procedure) {
    ...Runs
  }
}
    fragment Runs on Procedure {
  version
  successes
  failures
  totalSuccesses
  totalFailures
}`) as unknown as TypedDocumentString<SurroundingsQuery, SurroundingsQueryVariables>;
export const TimelineDocument = new TypedDocumentString(`
    query Timeline($entity: String!, $validAt: Moment, $knownAt: Moment, $first: Int!, $after: String) {
  timeline(
    entity: $entity
    validAt: $validAt
    knownAt: $knownAt
    first: $first
    after: $after
  ) {
    nodes {
      ...FactWords
      period
      disputed
      evidence(first: 1) {
        memory {
          id
        }
      }
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    fragment FactWords on Fact {
  subject {
    name
  }
  predicate
  object {
    name
  }
  detail
}`) as unknown as TypedDocumentString<TimelineQuery, TimelineQueryVariables>;
export const EntityDocument = new TypedDocumentString(`
    query Entity($name: String!) {
  entity(name: $name) {
    id
  }
}
    `) as unknown as TypedDocumentString<EntityQuery, EntityQueryVariables>;
export const NamesakesDocument = new TypedDocumentString(`
    query Namesakes($prefix: String!) {
  searchEntities(prefix: $prefix, first: 5) {
    name
  }
}
    `) as unknown as TypedDocumentString<NamesakesQuery, NamesakesQueryVariables>;
export const ProfileDocument = new TypedDocumentString(`
    query Profile($entity: String) {
  profile(entity: $entity) {
    markdown
  }
}
    `) as unknown as TypedDocumentString<ProfileQuery, ProfileQueryVariables>;
export const CoreBlocksDocument = new TypedDocumentString(`
    query CoreBlocks {
  coreBlocks {
    name
    version
    text
    content
  }
}
    `) as unknown as TypedDocumentString<CoreBlocksQuery, CoreBlocksQueryVariables>;
export const BriefingDocument = new TypedDocumentString(`
    query Briefing($session: String) {
  briefing(session: $session) {
    context
    notices
    checkpoint {
      document {
        id
      }
    }
  }
  coreBlocks {
    name
    version
  }
}
    `) as unknown as TypedDocumentString<BriefingQuery, BriefingQueryVariables>;
export const WriteNoteDocument = new TypedDocumentString(`
    mutation WriteNote($input: NoteInput!) {
  writeNote(input: $input) {
    outcome
    notices
    note {
      ...NoteWords
    }
    replaced {
      ...NoteWords
    }
    similar {
      ...NoteWords
    }
  }
}
    fragment NoteWords on Note {
  id
  version
  state
  text
  document {
    passages(first: 1) {
      nodes {
        id
      }
    }
  }
}`) as unknown as TypedDocumentString<WriteNoteMutation, WriteNoteMutationVariables>;
export const EditNoteDocument = new TypedDocumentString(`
    mutation EditNote($id: ID!, $text: String!, $occurredAt: Moment, $tags: [String!]) {
  editNote(id: $id, text: $text, occurredAt: $occurredAt, tags: $tags) {
    ...NoteWords
  }
}
    fragment NoteWords on Note {
  id
  version
  state
  text
  document {
    passages(first: 1) {
      nodes {
        id
      }
    }
  }
}`) as unknown as TypedDocumentString<EditNoteMutation, EditNoteMutationVariables>;
export const NoteDocument = new TypedDocumentString(`
    query Note($id: ID!) {
  note(id: $id) {
    ...NoteWords
  }
}
    fragment NoteWords on Note {
  id
  version
  state
  text
  document {
    passages(first: 1) {
      nodes {
        id
      }
    }
  }
}`) as unknown as TypedDocumentString<NoteQuery, NoteQueryVariables>;
export const StoreDocumentDocument = new TypedDocumentString(`
    mutation StoreDocument($document: DocumentInput!) {
  remember(documents: [$document]) {
    notices
    document {
      id
      length
    }
  }
}
    `) as unknown as TypedDocumentString<StoreDocumentMutation, StoreDocumentMutationVariables>;
export const SaveCardDocument = new TypedDocumentString(`
    mutation SaveCard($input: CardInput!) {
  saved: saveCard(input: $input) {
    ...Saved
  }
}
    fragment Saved on Kept {
  id
  version
  state
}`) as unknown as TypedDocumentString<SaveCardMutation, SaveCardMutationVariables>;
export const SaveEpisodeDocument = new TypedDocumentString(`
    mutation SaveEpisode($input: EpisodeInput!) {
  saved: saveEpisode(input: $input) {
    ...Saved
  }
}
    fragment Saved on Kept {
  id
  version
  state
}`) as unknown as TypedDocumentString<SaveEpisodeMutation, SaveEpisodeMutationVariables>;
export const SaveProcedureDocument = new TypedDocumentString(`
    mutation SaveProcedure($input: ProcedureInput!) {
  saved: saveProcedure(input: $input) {
    ...Saved
  }
}
    fragment Saved on Kept {
  id
  version
  state
}`) as unknown as TypedDocumentString<SaveProcedureMutation, SaveProcedureMutationVariables>;
export const RecordOutcomeDocument = new TypedDocumentString(`
    mutation RecordOutcome($input: OutcomeInput!) {
  recordOutcome(input: $input) {
    id
    ...Runs
  }
}
    fragment Runs on Procedure {
  version
  successes
  failures
  totalSuccesses
  totalFailures
}`) as unknown as TypedDocumentString<RecordOutcomeMutation, RecordOutcomeMutationVariables>;
export const PinDocument = new TypedDocumentString(`
    mutation Pin($id: ID!, $pinned: Boolean!) {
  archive(id: $id, archived: false) {
    id
  }
  pin(id: $id, pinned: $pinned) {
    id
  }
}
    `) as unknown as TypedDocumentString<PinMutation, PinMutationVariables>;
export const ArchiveDocument = new TypedDocumentString(`
    mutation Archive($id: ID!) {
  archive(id: $id) {
    id
  }
}
    `) as unknown as TypedDocumentString<ArchiveMutation, ArchiveMutationVariables>;
export const EditCoreBlockDocument = new TypedDocumentString(`
    mutation EditCoreBlock($name: String!, $version: Int!, $text: String!) {
  editCoreBlock(name: $name, version: $version, text: $text) {
    version
    text
    content
  }
}
    `) as unknown as TypedDocumentString<EditCoreBlockMutation, EditCoreBlockMutationVariables>;
export const SaveCheckpointDocument = new TypedDocumentString(`
    mutation SaveCheckpoint($input: CheckpointInput!) {
  saveCheckpoint(input: $input) {
    version
    document {
      id
    }
  }
}
    `) as unknown as TypedDocumentString<SaveCheckpointMutation, SaveCheckpointMutationVariables>;
export const GiveFeedbackDocument = new TypedDocumentString(`
    mutation GiveFeedback($recallId: ID!, $cited: [ID!], $edited: [ID!], $deadEnds: [ID!]) {
  giveFeedback(
    recallId: $recallId
    cited: $cited
    edited: $edited
    deadEnds: $deadEnds
  ) {
    memories {
      id
    }
    notices
  }
}
    `) as unknown as TypedDocumentString<GiveFeedbackMutation, GiveFeedbackMutationVariables>;
export const EraseDocument = new TypedDocumentString(`
    mutation Erase($documentIds: [ID!], $memoryIds: [ID!], $entityIds: [ID!], $dryRun: Boolean!, $shown: Int!) {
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
    passages(limit: $shown) @include(if: $dryRun) {
      ...MemoryHeading
    }
  }
}
    fragment MemoryHeading on Memory {
  id
  kind
  state
  text
  speaker
  role
  occurredAt
  document {
    kind
    key
    title
  }
}`) as unknown as TypedDocumentString<EraseMutation, EraseMutationVariables>;
export const HeldSpacesDocument = new TypedDocumentString(`
    query HeldSpaces($prefix: String!) {
  spaces(prefix: $prefix, limit: 1) {
    name
  }
}
    `) as unknown as TypedDocumentString<HeldSpacesQuery, HeldSpacesQueryVariables>;
export const RenameSpaceDocument = new TypedDocumentString(`
    mutation RenameSpace($to: String!) {
  renameSpace(to: $to)
}
    `) as unknown as TypedDocumentString<RenameSpaceMutation, RenameSpaceMutationVariables>;