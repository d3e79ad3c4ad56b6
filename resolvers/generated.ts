import type { GraphQLResolveInfo, GraphQLScalarType, GraphQLScalarTypeConfig } from 'graphql';
import type { DocumentView, MemoryView, StatusView } from './views.ts';
import type { Recall as RecallResult } from '../src/memory/recall/recall.ts';
import type { Context } from './context.ts';
export type Maybe<T> = T | null;
export type InputMaybe<T> = Maybe<T>;
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
export type RequireFields<T, K extends keyof T> = Omit<T, K> & { [P in K]-?: NonNullable<T[P]> };
/** All built-in and custom scalars, mapped to their actual values */
export type Scalars = {
  ID: { input: string; output: string; }
  String: { input: string; output: string; }
  Boolean: { input: boolean; output: boolean; }
  Int: { input: number; output: number; }
  Float: { input: number; output: number; }
  /** An instant in UTC, as ISO 8601. */
  DateTime: { input: number; output: number; }
  /** Any JSON value. */
  JSON: { input: unknown; output: unknown; }
  /**
   * ISO 8601 at any precision: `2021`, `2021-03`, `2021-03-08`, `2021-03-08T10:00:00+13:00`. It names a period: a year, a
   * month, a day or an instant. `knownAt` means the end of that period, and other fields its start. With no offset it is
   * read in the given `timeZone`, or else in UTC.
   */
  Moment: { input: string; output: string; }
};

/** A text or a conversation. Reached through a recall with `knownAt`, it is as it was then. */
export type Document = {
  /** It stays the same through updates. */
  id: Scalars['ID']['output'];
  /** Its vectors are in place. */
  indexed: Scalars['Boolean']['output'];
  /** The caller's own name for it. */
  key?: Maybe<Scalars['String']['output']>;
  /** As it was given. */
  metadata?: Maybe<Scalars['JSON']['output']>;
  /** When it was written or said. */
  occurredAt: Scalars['DateTime']['output'];
  /** When its latest change was stored. As `knownAt`, it shows the space just after that write. */
  recordedAt: Scalars['DateTime']['output'];
  /** As they were given, without repeats. */
  tags: Array<Scalars['String']['output']>;
  /**
   * The source less any erased passages, whole or from `from` up to `to`, in UTF-16 units. A conversation reads
   * `Speaker: text`, with a line break between turns.
   */
  text: Scalars['String']['output'];
  /** As it was given. */
  title?: Maybe<Scalars['String']['output']>;
};


/** A text or a conversation. Reached through a recall with `knownAt`, it is as it was then. */
export type DocumentTextArgs = {
  from?: InputMaybe<Scalars['Int']['input']>;
  to?: InputMaybe<Scalars['Int']['input']>;
};

/**
 * Give `text` or `turns`. With no `key` it is always a new document. Under a known `key`, fields left out keep their
 * values, and null clears `title`, `tags` or `metadata`. All that is replaced stays visible to earlier `knownAt` views.
 */
export type DocumentInput = {
  /** The caller's own name for the document, such as a path or a conversation's id. */
  key?: InputMaybe<Scalars['String']['input']>;
  /** Kept for the caller, and never searched. */
  metadata?: InputMaybe<Scalars['JSON']['input']>;
  /** When it was written or said; now by default. */
  occurredAt?: InputMaybe<Scalars['Moment']['input']>;
  /** Labels that a recall can filter by. They are case-sensitive. */
  tags?: InputMaybe<Array<Scalars['String']['input']>>;
  /** A note, Markdown or source code. It replaces the old text. */
  text?: InputMaybe<Scalars['String']['input']>;
  /** An IANA name, such as `Europe/Lisbon`, for this document's moments that have no offset. */
  timeZone?: InputMaybe<Scalars['String']['input']>;
  /** Every passage is also found by it. */
  title?: InputMaybe<Scalars['String']['input']>;
  /** They are appended. One whose own key is known replaces that turn, or changes nothing if it is the same. */
  turns?: InputMaybe<Array<TurnInput>>;
};

/** More effort takes more candidates from each signal. */
export type Effort =
  | 'BALANCED'
  | 'DEEP'
  | 'FAST';

/** What an erasure destroyed, or would destroy. */
export type Erasure = {
  /** Whole documents. */
  documents: Scalars['Int']['output'];
  /** Passages, replaced ones included. */
  memories: Scalars['Int']['output'];
};

/** A memory, and why it was found. */
export type Hit = {
  /** What was found. */
  memory: Memory;
  /** From 1. */
  rank: Scalars['Int']['output'];
  /** Higher is better. Compare scores within one recall only. */
  score: Scalars['Float']['output'];
  /** Why it is here. The contributions add up to `score`. */
  signals: Array<SignalScore>;
};

/** A piece of background work. It is deleted when it succeeds. */
export type Job = {
  /** Attempts so far. Waiting out an outage counts as none. */
  attempts: Scalars['Int']['output'];
  /** Why its last attempt didn't succeed. */
  error?: Maybe<Scalars['String']['output']>;
  /** For `retryJobs`. */
  id: Scalars['ID']['output'];
  /** What it does, such as `sync-vectors`. */
  kind: Scalars['String']['output'];
  /** Where it stands. */
  state: JobState;
};

/** Where a job stands. */
export type JobState =
  | 'FAILED'
  | 'QUEUED'
  | 'RUNNING';

/** The one unit of recall. */
export type Memory = {
  /** The document that it is part of. */
  document?: Maybe<Document>;
  /** Where it starts in `Document.text`. Null once it has been replaced. */
  from?: Maybe<Scalars['Int']['output']>;
  /** It names one version. A passage that an update leaves as it was keeps its id. */
  id: Scalars['ID']['output'];
  /** How it came to be. */
  kind: MemoryKind;
  /** When it was written or said. */
  occurredAt: Scalars['DateTime']['output'];
  /** Null outside a conversation. */
  role?: Maybe<Role>;
  /** Who said it, in a conversation. */
  speaker?: Maybe<Scalars['String']['output']>;
  /** Now, or at the recall's `knownAt`. */
  state: MemoryState;
  /** Its words, exactly as they were given. */
  text: Scalars['String']['output'];
  /** Where it ends in `Document.text`. Null once it has been replaced. */
  to?: Maybe<Scalars['Int']['output']>;
  /** The key of the turn that this passage is part of. */
  turnKey?: Maybe<Scalars['String']['output']>;
};

/** `remember` makes passages. A filter may name the other kinds, which are reserved. */
export type MemoryKind =
  | 'ANSWER'
  | 'CARD'
  | 'EPISODE'
  | 'INSIGHT'
  | 'LESSON'
  | 'NOTE'
  | 'PASSAGE'
  | 'PROCEDURE'
  | 'PROPOSITION'
  | 'SUMMARY';

/** A passage is ACTIVE until an update replaces it, and SUPERSEDED after. A filter may name the other states, which are reserved. */
export type MemoryState =
  | 'ACTIVE'
  | 'ARCHIVED'
  | 'QUARANTINED'
  | 'SUPERSEDED';

/** A mutation is atomic: it is on disk when it answers, or nothing of it is. */
export type Mutation = {
  /**
   * Destroys documents or single passages, with their earlier versions. They are gone from every view, past ones too, when
   * it answers, and from every store when `pendingJobs` is 0. It can't be undone, and sending the same content again
   * under the same key doesn't bring it back. Unknown ids and keys count as nothing. `dryRun` only counts.
   */
  erase: Erasure;
  /**
   * For the operator: embeds every space again, into a new collection, in the background. A change of the embedder or of
   * the vector store does this by itself. Answers with this space's status.
   */
  rebuildVectors: Status;
  /** Stores documents, and answers in the same order. Keywords find them at once; vectors follow in the background. */
  remember: Array<Remembered>;
  /** Gives this space's failed jobs, or those of them named, a fresh set of attempts. Answers with how many there were. */
  retryJobs: Scalars['Int']['output'];
};


/** A mutation is atomic: it is on disk when it answers, or nothing of it is. */
export type MutationEraseArgs = {
  documentIds?: InputMaybe<Array<Scalars['ID']['input']>>;
  documentKeys?: InputMaybe<Array<Scalars['String']['input']>>;
  dryRun: Scalars['Boolean']['input'];
  memoryIds?: InputMaybe<Array<Scalars['ID']['input']>>;
};


/** A mutation is atomic: it is on disk when it answers, or nothing of it is. */
export type MutationRememberArgs = {
  documents: Array<DocumentInput>;
};


/** A mutation is atomic: it is on disk when it answers, or nothing of it is. */
export type MutationRetryJobsArgs = {
  ids?: InputMaybe<Array<Scalars['ID']['input']>>;
};

/** Every operation works in one space, named by the `Reverie-Space` header. With none, it is `default`. */
export type Query = {
  /** A document by its id or by the caller's key. Give one of the two. Null if this space has no such document. */
  document?: Maybe<Document>;
  /** This space's unfinished jobs, by id. For the next page, pass the last id as `after`. */
  jobs: Array<Job>;
  /** The evidence that best answers a question. */
  recall: Recall;
  /** How much this space holds, and how its background work is going. */
  status: Status;
};


/** Every operation works in one space, named by the `Reverie-Space` header. With none, it is `default`. */
export type QueryDocumentArgs = {
  id?: InputMaybe<Scalars['ID']['input']>;
  key?: InputMaybe<Scalars['String']['input']>;
};


/** Every operation works in one space, named by the `Reverie-Space` header. With none, it is `default`. */
export type QueryJobsArgs = {
  after?: InputMaybe<Scalars['ID']['input']>;
  first: Scalars['Int']['input'];
  state?: InputMaybe<JobState>;
};


/** Every operation works in one space, named by the `Reverie-Space` header. With none, it is `default`. */
export type QueryRecallArgs = {
  input: RecallInput;
};

/** The answer to a question. */
export type Recall = {
  /** The hits as dated, cited, quoted text for a prompt, within `tokenBudget`. */
  context: Scalars['String']['output'];
  /** Best first. */
  hits: Array<Hit>;
  /** Different for every recall. */
  id: Scalars['ID']['output'];
  /** True when the space probably holds no answer. */
  lowConfidence: Scalars['Boolean']['output'];
  /** What was shortened, skipped or unavailable. */
  notices: Array<Scalars['String']['output']>;
};

/** Hard limits on hits and context, applied before any list is cut. An empty list of things to allow allows nothing. */
export type RecallFilter = {
  /** Documents that have at least one of these. */
  anyTags?: InputMaybe<Array<Scalars['String']['input']>>;
  /** Only these documents. */
  documentKeys?: InputMaybe<Array<Scalars['String']['input']>>;
  /** Memories of any of these kinds. */
  kinds?: InputMaybe<Array<MemoryKind>>;
  /** All but these documents: for instance, the conversation that is already in the prompt. */
  notDocumentKeys?: InputMaybe<Array<Scalars['String']['input']>>;
  /** Documents that have none of these. */
  notTags?: InputMaybe<Array<Scalars['String']['input']>>;
  /** Written or said before the start of this period. */
  occurredBefore?: InputMaybe<Scalars['Moment']['input']>;
  /** Written or said at or after the start of this period. */
  occurredFrom?: InputMaybe<Scalars['Moment']['input']>;
  /** For turns; other memories have no role and pass. */
  roles: Array<Role>;
  /** Memories in any of these states. */
  states: Array<MemoryState>;
  /** Documents that have all of these. */
  tags?: InputMaybe<Array<Scalars['String']['input']>>;
};

/** A question, and the limits on its answer. */
export type RecallInput = {
  /** How hard to look. */
  effort: Effort;
  /** Hard limits on the hits. */
  filter?: InputMaybe<RecallFilter>;
  /** Only what was recorded by then, in the state that it had then. */
  knownAt?: InputMaybe<Scalars['Moment']['input']>;
  /** The most hits to return. */
  limit: Scalars['Int']['input'];
  /** The asker's present; now by default. Among hits with equal scores, the one nearest to it comes first. */
  now?: InputMaybe<Scalars['Moment']['input']>;
  /** Plain words. No character in it is search syntax. */
  query: Scalars['String']['input'];
  /** Use these signals alone, for comparisons. */
  signals?: InputMaybe<Array<Signal>>;
  /** An IANA name, for this input's moments that have no offset. */
  timeZone?: InputMaybe<Scalars['String']['input']>;
  /** The size of `Recall.context`, in estimated tokens. */
  tokenBudget: Scalars['Int']['input'];
  /** Asks for this recall to count as a use. Use isn't recorded, so true only adds a notice that says so. */
  track: Scalars['Boolean']['input'];
};

/** The result for one `DocumentInput`. */
export type Remembered = {
  /** Null only when the outcome is ERASED. */
  document?: Maybe<Document>;
  /** What the input changed. */
  outcome: WriteOutcome;
};

/** SYSTEM and TOOL turns are stored, and recalled only when a filter asks for them. */
export type Role =
  | 'ASSISTANT'
  | 'SYSTEM'
  | 'TOOL'
  | 'USER';

/** A way of finding candidates. */
export type Signal =
  /** Shared words, stemmed and with accents folded. */
  | 'KEYWORD'
  /** Closeness in meaning. */
  | 'VECTOR';

/** One signal's part in a hit's score. */
export type SignalScore = {
  /** What that added. */
  contribution: Scalars['Float']['output'];
  /** The signal that found it. */
  signal: Signal;
};

/** Counts are for this space. */
export type Status = {
  /** Texts and conversations. */
  documents: Scalars['Int']['output'];
  /** The model that makes this server's vectors. */
  embedder: Scalars['String']['output'];
  /** Jobs that have used up their attempts. `retryJobs` starts them again. */
  failedJobs: Scalars['Int']['output'];
  /** Active ones; replaced versions don't count. */
  memories: Scalars['Int']['output'];
  /** Indexing and purging still to do. At 0, with no failed jobs, all that was written is in place. */
  pendingJobs: Scalars['Int']['output'];
  /** Why jobs are waiting or have failed: up to ten different reasons. */
  problems: Array<Scalars['String']['output']>;
  /** `embedded` or `qdrant`. */
  vectorStore: Scalars['String']['output'];
};

/** One message of a conversation. */
export type TurnInput = {
  /** The caller's own name for the turn, within its document. */
  key?: InputMaybe<Scalars['String']['input']>;
  /** By default a new turn takes the `occurredAt` that is sent with it, or else now, and a known turn keeps its own. */
  occurredAt?: InputMaybe<Scalars['Moment']['input']>;
  /** The part that the speaker plays. */
  role: Role;
  /** Who said it. The turn is also found by this name. */
  speaker?: InputMaybe<Scalars['String']['input']>;
  /** What was said. */
  text: Scalars['String']['input'];
};

/** What a write did to a document. */
export type WriteOutcome =
  | 'CREATED'
  /** This content was erased under this key, and was not stored again. */
  | 'ERASED'
  | 'UNCHANGED'
  | 'UPDATED';



export type ResolverTypeWrapper<T> = Promise<T> | T;


export type ResolverWithResolve<TResult, TParent, TContext, TArgs> = {
  resolve: ResolverFn<TResult, TParent, TContext, TArgs>;
};
export type Resolver<TResult, TParent = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>, TArgs = Record<PropertyKey, never>> = ResolverFn<TResult, TParent, TContext, TArgs> | ResolverWithResolve<TResult, TParent, TContext, TArgs>;

export type ResolverFn<TResult, TParent, TContext, TArgs> = (
  parent: TParent,
  args: TArgs,
  context: TContext,
  info: GraphQLResolveInfo
) => Promise<TResult> | TResult;

export type SubscriptionSubscribeFn<TResult, TParent, TContext, TArgs> = (
  parent: TParent,
  args: TArgs,
  context: TContext,
  info: GraphQLResolveInfo
) => AsyncIterable<TResult> | Promise<AsyncIterable<TResult>>;

export type SubscriptionResolveFn<TResult, TParent, TContext, TArgs> = (
  parent: TParent,
  args: TArgs,
  context: TContext,
  info: GraphQLResolveInfo
) => TResult | Promise<TResult>;

export interface SubscriptionSubscriberObject<TResult, TKey extends string, TParent, TContext, TArgs> {
  subscribe: SubscriptionSubscribeFn<{ [key in TKey]: TResult }, TParent, TContext, TArgs>;
  resolve?: SubscriptionResolveFn<TResult, { [key in TKey]: TResult }, TContext, TArgs>;
}

export interface SubscriptionResolverObject<TResult, TParent, TContext, TArgs> {
  subscribe: SubscriptionSubscribeFn<any, TParent, TContext, TArgs>;
  resolve: SubscriptionResolveFn<TResult, any, TContext, TArgs>;
}

export type SubscriptionObject<TResult, TKey extends string, TParent, TContext, TArgs> =
  | SubscriptionSubscriberObject<TResult, TKey, TParent, TContext, TArgs>
  | SubscriptionResolverObject<TResult, TParent, TContext, TArgs>;

export type SubscriptionResolver<TResult, TKey extends string, TParent = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>, TArgs = Record<PropertyKey, never>> =
  | ((...args: any[]) => SubscriptionObject<TResult, TKey, TParent, TContext, TArgs>)
  | SubscriptionObject<TResult, TKey, TParent, TContext, TArgs>;

export type TypeResolveFn<TTypes, TParent = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>> = (
  parent: TParent,
  context: TContext,
  info: GraphQLResolveInfo
) => Maybe<TTypes> | Promise<Maybe<TTypes>>;

export type IsTypeOfResolverFn<T = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>> = (obj: T, context: TContext, info: GraphQLResolveInfo) => boolean | Promise<boolean>;

export type NextResolverFn<T> = () => Promise<T>;

export type DirectiveResolverFn<TResult = Record<PropertyKey, never>, TParent = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>, TArgs = Record<PropertyKey, never>> = (
  next: NextResolverFn<TResult>,
  parent: TParent,
  args: TArgs,
  context: TContext,
  info: GraphQLResolveInfo
) => TResult | Promise<TResult>;





/** Mapping between all available schema types and the resolvers types */
export type ResolversTypes = {
  Boolean: ResolverTypeWrapper<Scalars['Boolean']['output']>;
  DateTime: ResolverTypeWrapper<Scalars['DateTime']['output']>;
  Document: ResolverTypeWrapper<DocumentView>;
  DocumentInput: DocumentInput;
  Effort: Effort;
  Erasure: ResolverTypeWrapper<Erasure>;
  Float: ResolverTypeWrapper<Scalars['Float']['output']>;
  Hit: ResolverTypeWrapper<Omit<Hit, 'memory'> & { memory: ResolversTypes['Memory'] }>;
  ID: ResolverTypeWrapper<Scalars['ID']['output']>;
  Int: ResolverTypeWrapper<Scalars['Int']['output']>;
  JSON: ResolverTypeWrapper<Scalars['JSON']['output']>;
  Job: ResolverTypeWrapper<Job>;
  JobState: JobState;
  Memory: ResolverTypeWrapper<MemoryView>;
  MemoryKind: MemoryKind;
  MemoryState: MemoryState;
  Moment: ResolverTypeWrapper<Scalars['Moment']['output']>;
  Mutation: ResolverTypeWrapper<Record<PropertyKey, never>>;
  Query: ResolverTypeWrapper<Record<PropertyKey, never>>;
  Recall: ResolverTypeWrapper<RecallResult>;
  RecallFilter: RecallFilter;
  RecallInput: RecallInput;
  Remembered: ResolverTypeWrapper<Omit<Remembered, 'document'> & { document?: Maybe<ResolversTypes['Document']> }>;
  Role: Role;
  Signal: Signal;
  SignalScore: ResolverTypeWrapper<SignalScore>;
  Status: ResolverTypeWrapper<StatusView>;
  String: ResolverTypeWrapper<Scalars['String']['output']>;
  TurnInput: TurnInput;
  WriteOutcome: WriteOutcome;
};

/** Mapping between all available schema types and the resolvers parents */
export type ResolversParentTypes = {
  Boolean: Scalars['Boolean']['output'];
  DateTime: Scalars['DateTime']['output'];
  Document: DocumentView;
  DocumentInput: DocumentInput;
  Erasure: Erasure;
  Float: Scalars['Float']['output'];
  Hit: Omit<Hit, 'memory'> & { memory: ResolversParentTypes['Memory'] };
  ID: Scalars['ID']['output'];
  Int: Scalars['Int']['output'];
  JSON: Scalars['JSON']['output'];
  Job: Job;
  Memory: MemoryView;
  Moment: Scalars['Moment']['output'];
  Mutation: Record<PropertyKey, never>;
  Query: Record<PropertyKey, never>;
  Recall: RecallResult;
  RecallFilter: RecallFilter;
  RecallInput: RecallInput;
  Remembered: Omit<Remembered, 'document'> & { document?: Maybe<ResolversParentTypes['Document']> };
  SignalScore: SignalScore;
  Status: StatusView;
  String: Scalars['String']['output'];
  TurnInput: TurnInput;
};

export interface DateTimeScalarConfig extends GraphQLScalarTypeConfig<ResolversTypes['DateTime'], any> {
  name: 'DateTime';
}

export type DocumentResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Document'] = ResolversParentTypes['Document']> = {
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  indexed?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  key?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  metadata?: Resolver<Maybe<ResolversTypes['JSON']>, ParentType, ContextType>;
  occurredAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  recordedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  tags?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  text?: Resolver<ResolversTypes['String'], ParentType, ContextType, Partial<DocumentTextArgs>>;
  title?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type ErasureResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Erasure'] = ResolversParentTypes['Erasure']> = {
  documents?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  memories?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type HitResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Hit'] = ResolversParentTypes['Hit']> = {
  memory?: Resolver<ResolversTypes['Memory'], ParentType, ContextType>;
  rank?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  score?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  signals?: Resolver<Array<ResolversTypes['SignalScore']>, ParentType, ContextType>;
};

export interface JsonScalarConfig extends GraphQLScalarTypeConfig<ResolversTypes['JSON'], any> {
  name: 'JSON';
}

export type JobResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Job'] = ResolversParentTypes['Job']> = {
  attempts?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  error?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  state?: Resolver<ResolversTypes['JobState'], ParentType, ContextType>;
};

export type MemoryResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Memory'] = ResolversParentTypes['Memory']> = {
  document?: Resolver<Maybe<ResolversTypes['Document']>, ParentType, ContextType>;
  from?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['MemoryKind'], ParentType, ContextType>;
  occurredAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  role?: Resolver<Maybe<ResolversTypes['Role']>, ParentType, ContextType>;
  speaker?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  state?: Resolver<ResolversTypes['MemoryState'], ParentType, ContextType>;
  text?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  to?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  turnKey?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export interface MomentScalarConfig extends GraphQLScalarTypeConfig<ResolversTypes['Moment'], any> {
  name: 'Moment';
}

export type MutationResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Mutation'] = ResolversParentTypes['Mutation']> = {
  erase?: Resolver<ResolversTypes['Erasure'], ParentType, ContextType, RequireFields<MutationEraseArgs, 'dryRun'>>;
  rebuildVectors?: Resolver<ResolversTypes['Status'], ParentType, ContextType>;
  remember?: Resolver<Array<ResolversTypes['Remembered']>, ParentType, ContextType, RequireFields<MutationRememberArgs, 'documents'>>;
  retryJobs?: Resolver<ResolversTypes['Int'], ParentType, ContextType, Partial<MutationRetryJobsArgs>>;
};

export type QueryResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Query'] = ResolversParentTypes['Query']> = {
  document?: Resolver<Maybe<ResolversTypes['Document']>, ParentType, ContextType, Partial<QueryDocumentArgs>>;
  jobs?: Resolver<Array<ResolversTypes['Job']>, ParentType, ContextType, RequireFields<QueryJobsArgs, 'first'>>;
  recall?: Resolver<ResolversTypes['Recall'], ParentType, ContextType, RequireFields<QueryRecallArgs, 'input'>>;
  status?: Resolver<ResolversTypes['Status'], ParentType, ContextType>;
};

export type RecallResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Recall'] = ResolversParentTypes['Recall']> = {
  context?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  hits?: Resolver<Array<ResolversTypes['Hit']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  lowConfidence?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  notices?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
};

export type RememberedResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Remembered'] = ResolversParentTypes['Remembered']> = {
  document?: Resolver<Maybe<ResolversTypes['Document']>, ParentType, ContextType>;
  outcome?: Resolver<ResolversTypes['WriteOutcome'], ParentType, ContextType>;
};

export type SignalScoreResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SignalScore'] = ResolversParentTypes['SignalScore']> = {
  contribution?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  signal?: Resolver<ResolversTypes['Signal'], ParentType, ContextType>;
};

export type StatusResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Status'] = ResolversParentTypes['Status']> = {
  documents?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  embedder?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  failedJobs?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  memories?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  pendingJobs?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  problems?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  vectorStore?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type Resolvers<ContextType = Context> = {
  DateTime?: GraphQLScalarType;
  Document?: DocumentResolvers<ContextType>;
  Erasure?: ErasureResolvers<ContextType>;
  Hit?: HitResolvers<ContextType>;
  JSON?: GraphQLScalarType;
  Job?: JobResolvers<ContextType>;
  Memory?: MemoryResolvers<ContextType>;
  Moment?: GraphQLScalarType;
  Mutation?: MutationResolvers<ContextType>;
  Query?: QueryResolvers<ContextType>;
  Recall?: RecallResolvers<ContextType>;
  Remembered?: RememberedResolvers<ContextType>;
  SignalScore?: SignalScoreResolvers<ContextType>;
  Status?: StatusResolvers<ContextType>;
};

