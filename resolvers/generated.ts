import type { GraphQLResolveInfo, GraphQLScalarType, GraphQLScalarTypeConfig } from 'graphql';
import type { DocumentView, MemoryView, FactView, PassView, HitView, StatusView } from './views.ts';
import type { Entity as StoredEntity } from '../src/domain/entities/entity.ts';
import type { Merge as StoredMerge } from '../src/graph/merges.ts';
import type { Predicate as StoredPredicate } from '../src/domain/facts/predicate.ts';
import type { Community as StoredCommunity } from '../src/domain/dream/communities.ts';
import type { Category as StoredCategory } from '../src/graph/categories.ts';
import type { SimilarPair } from '../src/graph/similar.ts';
import type { Dream as StoredDream } from '../src/domain/dream/dream.ts';
import type { Erasure as Erased } from '../src/memory/erase/erase.ts';
import type { ListedSpace } from '../src/graph/whole-spaces.ts';
import type { AuditEvent as StoredEvent, Change } from '../src/domain/audit.ts';
import type { Kept as StoredKept } from '../src/domain/kept/kept.ts';
import type { CoreBlock as StoredBlock } from '../src/domain/kept/core-block.ts';
import type { Briefing as StoredBriefing } from '../src/memory/kept/briefing.ts';
import type { Feedback as GivenFeedback } from '../src/memory/learning/feedback.ts';
import type { Recall as RecallResult } from '../src/recall/recall.ts';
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
  DateTime: { input: string; output: number; }
  /** Any JSON value. */
  JSON: { input: unknown; output: unknown; }
  /**
   * ISO 8601 at any precision: `2021`, `2021-03`, `2021-03-08`, `2021-03-08T10:00:00+13:00`. It names a period: a year, a
   * month, a day or an instant. `validAt` means any time in that period, `knownAt` its end, and other fields its start,
   * except that a fact which begins and ends in one period holds to its end. With no offset it is read in the given
   * `timeZone`, or else in UTC.
   */
  Moment: { input: string; output: string; }
};

/** A kind of write. */
export type AuditAction =
  | 'ADD_ALIAS'
  | 'ASSERT'
  | 'CATEGORISE'
  | 'CONFIGURE'
  | 'DEFINE_PREDICATE'
  | 'DREAM'
  | 'ERASE'
  /** Reverie read facts or replacements from passages, or took two names for one. */
  | 'EXTRACT'
  /** Hits were judged, and lessons drawn or given up. */
  | 'FEEDBACK'
  /** A note, card, episode, procedure, core block or checkpoint was written, pinned or archived. */
  | 'KEEP'
  | 'MARK_DISTINCT'
  | 'MERGE'
  /** A tracked recall brought back something archived. */
  | 'RECALL'
  | 'RELEASE'
  | 'REMEMBER'
  | 'RENAME'
  | 'RENAME_SPACE'
  | 'RESTORE'
  | 'RETIRE'
  | 'RETRACT'
  /** A replacement was confirmed, rejected or added. */
  | 'REVIEW'
  | 'UNDO'
  | 'UNMERGE';

/** One thing that a write changed. What has been erased leaves only its id, with ERASED as `after`. */
export type AuditChange = {
  /** Null for what was taken away. */
  after?: Maybe<Scalars['String']['output']>;
  /** Null for what is new, or erased. */
  before?: Maybe<Scalars['String']['output']>;
  /** For a DOCUMENT, as it is today. */
  document?: Maybe<Document>;
  /** For a MERGE, a DISTINCTION or a NAME. */
  entity?: Maybe<Entity>;
  /** For a FACT. */
  fact?: Maybe<Fact>;
  /** What was changed. */
  id: Scalars['ID']['output'];
  /** For a MEMORY or its LABELS. */
  memory?: Maybe<Memory>;
  /** It says what `id`, `before` and `after` hold. */
  subject: AuditSubject;
};

/** One write that changed something. */
export type AuditEvent = {
  /** What was done. */
  action: AuditAction;
  /** The key's name, `operator`, or `reverie` for its own work. */
  actor: Scalars['String']['output'];
  /** How many `changes` there are. */
  changeCount: Scalars['Int']['output'];
  /** What it changed. */
  changes: Array<AuditChange>;
  /** For `undo`. */
  id: Scalars['ID']['output'];
  /** It came with a restore, so it is only the file's word. */
  imported: Scalars['Boolean']['output'];
  /** Null for the operator and for Reverie. */
  keyId?: Maybe<Scalars['ID']['output']>;
  /** As `knownAt`, it shows the space just after this write. */
  recordedAt: Scalars['DateTime']['output'];
  /** It has a merge, an archiving or a retraction, which may since have been undone. */
  undoable: Scalars['Boolean']['output'];
};


/** One write that changed something. */
export type AuditEventChangesArgs = {
  limit: Scalars['Int']['input'];
  offset: Scalars['Int']['input'];
};

/** A page of the audit. */
export type AuditPage = {
  /** Newest first. */
  nodes: Array<AuditEvent>;
  /** How to go on. */
  pageInfo: PageInfo;
};

/** What a change is to. */
export type AuditSubject =
  /** Its definitions, as JSON. */
  | 'CATEGORY'
  /** An entity, and the id of the one that it is kept apart from. */
  | 'DISTINCTION'
  /** Its versions are recorded times, to use as `knownAt`. */
  | 'DOCUMENT'
  /** An entity that was erased. */
  | 'ENTITY'
  /** One version, which is BELIEVED, EXPIRED or RETRACTED. */
  | 'FACT'
  /** A passage, and the ids of its categories as JSON. */
  | 'LABELS'
  /** One version, and its states. */
  | 'MEMORY'
  /** An entity, and the id of the one that it is merged into. */
  | 'MERGE'
  /** An entity's name, or a new alias. Both are null once an erasure has taken a name from it. */
  | 'NAME'
  /** A predicate's name, and its definitions as JSON. */
  | 'PREDICATE'
  /** A replacement, and its statuses. */
  | 'REPLACEMENT'
  /** The space's name, and its settings as JSON; or ERASED, RESTORED, or RENAMED from the name in `before`. */
  | 'SPACE'
  /** A memory, and what feedback said of it. */
  | 'VERDICT';

/** A connection to Neo4j. It can write, and it sees every space. */
export type BoltAddress = {
  /** For the local Neo4j, the file on the server that holds the password. */
  passwordFile?: Maybe<Scalars['String']['output']>;
  /** The local Neo4j takes a new port at each start. */
  url: Scalars['String']['output'];
  /** Neo4j's user. */
  user: Scalars['String']['output'];
};

/** What an agent takes up its work with. */
export type Briefing = {
  /** Null if none was saved. */
  checkpoint?: Maybe<Checkpoint>;
  /** The checkpoint, the core blocks, and the pinned and hot memories, as quoted text for a prompt within `tokenBudget`. */
  context: Scalars['String']['output'];
  /** Up to 10 other memories that have been used most, and most lately. */
  hot: Array<Memory>;
  /** What was shortened or left out. */
  notices: Array<Scalars['String']['output']>;
  /** Up to 100, the last changed first. */
  pinned: Array<Kept>;
};

/** Whom a request's key stands for. On a server with no admin key, the account that runs it is the operator. */
export type Caller = {
  /** The key's name, or `operator`. */
  name: Scalars['String']['output'];
  /** It opens every space whose name begins so. The empty one opens all. */
  prefix?: Maybe<Scalars['String']['output']>;
  /** What it may do. */
  rights: CallerRights;
  /** The spaces that it opens by name. */
  spaces: Array<Scalars['String']['output']>;
};

/** A key's rights, or the operator's. */
export type CallerRights =
  | 'ANALYST'
  | 'OPERATOR'
  | 'READ'
  | 'WRITE';

/** What is known on one subject, linked to kindred cards. */
export type Card = Kept & {
  /** The name of the key that last wrote its words, or `operator`. */
  author: Scalars['String']['output'];
  /** It as text, which recall finds. */
  document: Document;
  /** That of its document. It stays the same through edits, and `erase` takes it in `documentIds`. */
  id: Scalars['ID']['output'];
  /** Cards that share one are linked. */
  keywords: Array<Scalars['String']['output']>;
  /** Today's active cards that are near it in meaning or share a keyword, nearest first. */
  links: Array<CardLink>;
  /** When it was noted, or when it happened. */
  occurredAt: Scalars['DateTime']['output'];
  /** It is in every briefing, and never fades. */
  pinned: Scalars['Boolean']['output'];
  /** When it last changed. */
  recordedAt: Scalars['DateTime']['output'];
  /** The memories that it was written from. Erasing one of them erases it too. */
  sources: Array<Memory>;
  /** ACTIVE, ARCHIVED or QUARANTINED. */
  state: MemoryState;
  /** What there is to say. */
  summary: Scalars['String']['output'];
  /** Labels that a recall can filter by. */
  tags: Array<Scalars['String']['output']>;
  /** Its subject. */
  title: Scalars['String']['output'];
  /** From 1. It rises whenever its words change. */
  version: Scalars['Int']['output'];
  /** Each version as it last stood, newest first, this one included. */
  versions: Array<Card>;
};


/** What is known on one subject, linked to kindred cards. */
export type CardLinksArgs = {
  first: Scalars['Int']['input'];
};


/** What is known on one subject, linked to kindred cards. */
export type CardVersionsArgs = {
  first: Scalars['Int']['input'];
};

/** A new card needs `title` and `summary`. */
export type CardInput = {
  /** That of the one to change. What is then left out keeps its value. */
  id?: InputMaybe<Scalars['ID']['input']>;
  /** Up to 100. */
  keywords?: InputMaybe<Array<Scalars['String']['input']>>;
  /** Lets its three nearest cards each take up to two of its tags. No card takes more than five that way. */
  shareTags: Scalars['Boolean']['input'];
  /** Memories that it is written from. They are added to those that it has. */
  sourceIds?: InputMaybe<Array<Scalars['ID']['input']>>;
  /** Up to 20,000 characters. */
  summary?: InputMaybe<Scalars['String']['input']>;
  /** Labels that a recall can filter by. */
  tags?: InputMaybe<Array<Scalars['String']['input']>>;
  /** Its subject. */
  title?: InputMaybe<Scalars['String']['input']>;
  /** If this isn't its latest version, it is a CONFLICT. */
  version?: InputMaybe<Scalars['Int']['input']>;
};

/** Why two cards belong together. */
export type CardLink = {
  /** The other one. */
  card: Card;
  /** The keywords that both have, whatever their case and endings. */
  sharedKeywords: Array<Scalars['String']['output']>;
  /** The cosine of their vectors. */
  similarity: Scalars['Float']['output'];
};

/** A heading for passages, which the user defines and dreams assign. */
export type Category = {
  /** What belongs in it. Passages are compared with this. */
  description: Scalars['String']['output'];
  /** As it was last given. */
  name: Scalars['String']['output'];
  /** How many active passages are in it. */
  size: Scalars['Int']['output'];
};

/** Where a session stood. */
export type Checkpoint = {
  /** What had been settled. */
  decisions: Array<Scalars['String']['output']>;
  /** It as text. `erase` takes its id. */
  document: Document;
  /** What was still going wrong. */
  errors: Array<Scalars['String']['output']>;
  /** The files in hand. */
  files: Array<Scalars['String']['output']>;
  /** When it was saved. */
  recordedAt: Scalars['DateTime']['output'];
  /** The caller's name for the session. */
  session: Scalars['String']['output'];
  /** What was being done. */
  task: Scalars['String']['output'];
  /** From 1. It rises with each checkpoint of the session that says something new. */
  version: Scalars['Int']['output'];
};

/** Each list has up to 100 items, of up to 2,000 characters. */
export type CheckpointInput = {
  /** What has been settled. */
  decisions?: InputMaybe<Array<Scalars['String']['input']>>;
  /** What is still going wrong. */
  errors?: InputMaybe<Array<Scalars['String']['input']>>;
  /** The files in hand. */
  files?: InputMaybe<Array<Scalars['String']['input']>>;
  /** The caller's name for the session. */
  session: Scalars['String']['input'];
  /** What is being done. Up to 20,000 characters. */
  task: Scalars['String']['input'];
};

/** Work that closes a space until it is done. */
export type Closure =
  | 'ERASURE'
  | 'RESTORE';

/** Entities that are tied more to each other than to the rest. */
export type Community = {
  /** Largest first. */
  children: Array<Community>;
  /** It stays the same between dreams, while most of its members do. */
  id: Scalars['ID']['output'];
  /** 0, or 1 if it is made of smaller communities. */
  level: Scalars['Int']['output'];
  /** Highest rank first. */
  members: Array<Entity>;
  /** Its summary's title, or until it has one, the names of its leading members. */
  name: Scalars['String']['output'];
  /** The larger one that it is part of. */
  parent?: Maybe<Community>;
  /** How many entities it has, with those of its children. */
  size: Scalars['Int']['output'];
  /** Null until a dream has written one, and if no passage speaks of its members. */
  summary?: Maybe<Memory>;
};


/** Entities that are tied more to each other than to the rest. */
export type CommunityChildrenArgs = {
  limit: Scalars['Int']['input'];
  offset: Scalars['Int']['input'];
};


/** Entities that are tied more to each other than to the rest. */
export type CommunityMembersArgs = {
  limit: Scalars['Int']['input'];
  offset: Scalars['Int']['input'];
};

/** An order, by one field. Ties go by the next order, and last by id. */
export type CommunitySort = {
  /** By level. */
  level?: InputMaybe<SortDirection>;
  /** By how many entities it has. */
  size?: InputMaybe<SortDirection>;
};

/** All that is given must hold. */
export type CommunityWhere = {
  /** All of these hold. */
  AND?: InputMaybe<Array<CommunityWhere>>;
  /** This doesn't hold. A test of a missing value holds neither way. */
  NOT?: InputMaybe<CommunityWhere>;
  /** At least one of these holds. */
  OR?: InputMaybe<Array<CommunityWhere>>;
  /** Its id. */
  id?: InputMaybe<IdScalarFilters>;
  /** 0 or 1. */
  level?: InputMaybe<IntScalarFilters>;
  /** Its parent's id. With `eq: null`, the communities that are part of no other. */
  parentId?: InputMaybe<IdScalarFilters>;
  /** How many entities it has. */
  size?: InputMaybe<IntScalarFilters>;
};

/** A short text that an agent always has in its prompt. */
export type CoreBlock = {
  /** For a prompt: `text`, unless it is quarantined, and then as many lines of `digest` as fit in the blocks' 4,096 bytes. */
  content: Scalars['String']['output'];
  /** What belongs in it. Dreams look for this. */
  description?: Maybe<Scalars['String']['output']>;
  /** What the last dream found for it, with its sources. */
  digest?: Maybe<Memory>;
  /** Null until it is first written. `erase` takes its id. */
  document?: Maybe<Document>;
  /** Dreams leave it alone, and it has no `digest`. */
  locked: Scalars['Boolean']['output'];
  /** 1 to 64 letters, digits, `_` and `-`. */
  name: Scalars['String']['output'];
  /** What was written to it. No dream changes this. */
  text: Scalars['String']['output'];
  /** For `editCoreBlock`. It is 0 until the block is first written, and rises with every edit. */
  version: Scalars['Int']['output'];
  /** Each version as it last stood, newest first, this one included. */
  versions: Array<CoreBlock>;
};


/** A short text that an agent always has in its prompt. */
export type CoreBlockVersionsArgs = {
  first: Scalars['Int']['input'];
};

/**
 * Times are ISO 8601 strings, and integers too large for JSON are decimal strings. A node is `{labels, properties}`, a
 * relationship `{type, properties}`, and a path a list of both.
 */
export type CypherResult = {
  /** As the query names them. */
  columns: Array<Scalars['String']['output']>;
  /** A value for each column. */
  rows: Array<Array<Maybe<Scalars['JSON']['output']>>>;
  /** There were more rows than `limit`, or than fit in 32 MB. */
  truncated: Scalars['Boolean']['output'];
};

/** Where a fact's date comes from. */
export type DateBasis =
  /** It follows from another fact, such as the next move. */
  | 'INFERRED'
  /** It was mentioned then, and may have begun or ended earlier. */
  | 'OBSERVED'
  /** Someone gave this date. */
  | 'STATED';

/** Tests of a time. A date with no time stands for its first instant, in UTC. */
export type DateTimeScalarFilters = {
  /** It is after this. */
  gt?: InputMaybe<Scalars['DateTime']['input']>;
  /** It is at or after this. */
  gte?: InputMaybe<Scalars['DateTime']['input']>;
  /** It is before this. */
  lt?: InputMaybe<Scalars['DateTime']['input']>;
  /** It is at or before this. */
  lte?: InputMaybe<Scalars['DateTime']['input']>;
};

/** A text or a conversation. Reached through a recall with `knownAt`, it is as it was then. */
export type Document = {
  /** The entity that its title names. */
  about?: Maybe<Entity>;
  /** It stays the same through updates. */
  id: Scalars['ID']['output'];
  /** Its vectors and facts are in place. */
  indexed: Scalars['Boolean']['output'];
  /** The caller's own name for it. */
  key?: Maybe<Scalars['String']['output']>;
  /** The kind of its passages: PASSAGE for what `remember` stored, and another for what an agent keeps. */
  kind: MemoryKind;
  /** The length of the whole `text`, in UTF-16 units. It is cheap, so ask for it before reading a text that may be long. */
  length: Scalars['Int']['output'];
  /** As it was given. */
  metadata?: Maybe<Scalars['JSON']['output']>;
  /** When it was written or said. */
  occurredAt: Scalars['DateTime']['output'];
  /** Its passages, in order. */
  passages: MemoryPage;
  /** When its latest change was stored. As `knownAt`, it shows the space just after that write. */
  recordedAt: Scalars['DateTime']['output'];
  /** Its gist, once a dream has written one. */
  summary?: Maybe<Memory>;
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
export type DocumentPassagesArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first: Scalars['Int']['input'];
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
  /** For a text that was renamed. If `key` names no document and this does, that one takes the new key and keeps its history. */
  formerKey?: InputMaybe<Scalars['String']['input']>;
  /** The caller's own name for the document, such as a path or a conversation's id. */
  key?: InputMaybe<Scalars['String']['input']>;
  /** Kept for the caller, and never searched. */
  metadata?: InputMaybe<Scalars['JSON']['input']>;
  /** When it was written or said; now by default. Relative dates in it count from here. */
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

/** An order, by one field. Ties go by the next order, and last by id. */
export type DocumentSort = {
  /** By the caller's name for it. */
  key?: InputMaybe<SortDirection>;
  /** By when it was written or said. */
  occurredAt?: InputMaybe<SortDirection>;
  /** By when it last changed. */
  recordedAt?: InputMaybe<SortDirection>;
  /** By title. */
  title?: InputMaybe<SortDirection>;
};

/** All that is given must hold. */
export type DocumentWhere = {
  /** All of these hold. */
  AND?: InputMaybe<Array<DocumentWhere>>;
  /** This doesn't hold. A test of a missing value holds neither way. */
  NOT?: InputMaybe<DocumentWhere>;
  /** At least one of these holds. */
  OR?: InputMaybe<Array<DocumentWhere>>;
  /** Its id. */
  id?: InputMaybe<IdScalarFilters>;
  /** The caller's name for it. */
  key?: InputMaybe<StringScalarFilters>;
  /** The kind of what an agent keeps. With `eq: null`, the documents that `remember` stored. */
  kind?: InputMaybe<MemoryKindEnumScalarFilters>;
  /** When it was written or said. */
  occurredAt?: InputMaybe<DateTimeScalarFilters>;
  /** When it last changed. */
  recordedAt?: InputMaybe<DateTimeScalarFilters>;
  /** Its tags. */
  tags?: InputMaybe<StringListFilters>;
  /** Its title. */
  title?: InputMaybe<StringScalarFilters>;
};

/** One run of the passes over a space. */
export type Dream = {
  /** Null until it ends. */
  endedAt?: Maybe<Scalars['DateTime']['output']>;
  /** For `dream`, `dreamProgress` and `cancelDream`. */
  id: Scalars['ID']['output'];
  /** In the order in which they run. */
  passes: Array<DreamPass>;
  /** From 0 to 1; it never falls. */
  progress: Scalars['Float']['output'];
  /** When it was last asked for. */
  queuedAt: Scalars['DateTime']['output'];
  /** Its passes' together. */
  seconds: Scalars['Float']['output'];
  /** Null while it is queued. */
  startedAt?: Maybe<Scalars['DateTime']['output']>;
  /** It has FAILED if any pass has, though the others still ran. */
  state: RunState;
  /** Its passes' together. */
  tokens: Scalars['Int']['output'];
  /** What started it. */
  trigger: DreamTrigger;
};

/** One sort of change that a pass made. */
export type DreamChange = {
  /** How many. */
  count: Scalars['Int']['output'];
  /** Such as `memories written`. */
  what: Scalars['String']['output'];
};

/** One job of a dream. */
export type DreamPass = {
  /** How many things it created, changed or archived. */
  changes: Scalars['Int']['output'];
  /** The same, by sort of change. */
  details: Array<DreamChange>;
  /** The memories that it wrote, less any that have been erased. */
  memories: Array<Memory>;
  /** Such as `communities`. */
  name: Scalars['String']['output'];
  /** The group that it is in. */
  phase: DreamPhase;
  /** From 0 to 1. */
  progress: Scalars['Float']['output'];
  /** Why it was skipped or failed, or what it left undone. */
  reason?: Maybe<Scalars['String']['output']>;
  /** How long it worked. Giving way to requests doesn't count. */
  seconds: Scalars['Float']['output'];
  /** Where it stands. */
  state: RunState;
  /** What it sent to the language model and got back. */
  tokens: Scalars['Int']['output'];
};


/** One job of a dream. */
export type DreamPassMemoriesArgs = {
  limit: Scalars['Int']['input'];
  offset: Scalars['Int']['input'];
};

/** A group of passes. */
export type DreamPhase =
  /** Cheap upkeep that needs no language model. */
  | 'NREM'
  /** Passes that write summaries, answers and insights. */
  | 'REM';

/** What started a dream. */
export type DreamTrigger =
  /** The space was idle and had changed. */
  | 'IDLE'
  /** `startDream`. */
  | 'REQUESTED';

/** More effort takes more candidates from each signal. */
export type Effort =
  /** Adds LINK. */
  | 'BALANCED'
  /** Every signal. It also splits the question, and follows links until nothing new comes. */
  | 'DEEP'
  /** Without LINK, PAGERANK and RERANK, so the graph isn't read. */
  | 'FAST';

/** Someone or something that passages mention and facts relate. */
export type Entity = {
  /** Its other names, and those of the entities that are merged into it. */
  aliases: Array<Scalars['String']['output']>;
  /** The smallest community that it is in. Null before a dream, and if it is tied to no other entity. */
  community?: Maybe<Community>;
  /** The entities that it is marked as distinct from. */
  distinctFrom: Array<Entity>;
  /** It stays the same when the entity is renamed. */
  id: Scalars['ID']['output'];
  /** What identifies it for good, such as an e-mail address. */
  key?: Maybe<Scalars['String']['output']>;
  /** The active passages that mention it, newest first. */
  mentions: MemoryPage;
  /** The entity that stands for it now. Only past facts and `merges` lead to one that is merged. */
  mergedInto?: Maybe<Entity>;
  /** The entities that are merged into it, oldest merge first, up to 1,000. */
  merges: Array<Merge>;
  /** As it was first written, unless it has been renamed. */
  name: Scalars['String']['output'];
  /** The entities that a fact joins it to, at any time in the world. */
  neighbours: EntityPage;
  /** Its PageRank among the space's entities, from 0.15 up. Null before a dream. */
  rank?: Maybe<Scalars['Float']['output']>;
  /** When it was first named. */
  recordedAt: Scalars['DateTime']['output'];
  /** From 0, if every passage mentions it, to 1. Null before a dream. */
  specificity?: Maybe<Scalars['Float']['output']>;
  /** Its facts, as in `Query.timeline`. */
  timeline: FactPage;
  /** As it was stated, or else a guess. */
  type: EntityType;
};


/** Someone or something that passages mention and facts relate. */
export type EntityMentionsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first: Scalars['Int']['input'];
};


/** Someone or something that passages mention and facts relate. */
export type EntityNeighboursArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first: Scalars['Int']['input'];
};


/** Someone or something that passages mention and facts relate. */
export type EntityTimelineArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first: Scalars['Int']['input'];
  includeExpired: Scalars['Boolean']['input'];
  knownAt?: InputMaybe<Scalars['Moment']['input']>;
  newestFirst: Scalars['Boolean']['input'];
  predicate?: InputMaybe<Scalars['String']['input']>;
  timeZone?: InputMaybe<Scalars['String']['input']>;
  validAt?: InputMaybe<Scalars['Moment']['input']>;
};

/** A page of entities. */
export type EntityPage = {
  /** In a fixed order. */
  nodes: Array<Entity>;
  /** How to go on. */
  pageInfo: PageInfo;
};

/** An order, by one field. Ties go by the next order, and last by id. */
export type EntitySort = {
  /** By name, capitals first. */
  name?: InputMaybe<SortDirection>;
  /** By PageRank. */
  rank?: InputMaybe<SortDirection>;
  /** By when it was first named. */
  recordedAt?: InputMaybe<SortDirection>;
  /** By kind. */
  type?: InputMaybe<SortDirection>;
};

/** A kind of entity. */
export type EntityType =
  | 'CONCEPT'
  | 'EVENT'
  | 'ORGANIZATION'
  | 'PERSON'
  | 'PLACE'
  | 'PROJECT'
  | 'THING'
  | 'UNKNOWN'
  /** A literal, such as a number. It is matched exactly, and never merged. */
  | 'VALUE';

/** Tests of a kind of entity. */
export type EntityTypeEnumScalarFilters = {
  /** It is this. With null, it is missing. */
  eq?: InputMaybe<EntityType>;
  /** It is one of these. */
  in?: InputMaybe<Array<EntityType>>;
};

/** All that is given must hold. */
export type EntityWhere = {
  /** All of these hold. */
  AND?: InputMaybe<Array<EntityWhere>>;
  /** This doesn't hold. A test of a missing value holds neither way. */
  NOT?: InputMaybe<EntityWhere>;
  /** At least one of these holds. */
  OR?: InputMaybe<Array<EntityWhere>>;
  /** Its id. */
  id?: InputMaybe<IdScalarFilters>;
  /** What identifies it for good. */
  key?: InputMaybe<StringScalarFilters>;
  /** Its own name. `searchEntities` also reads aliases, and ignores case. */
  name?: InputMaybe<StringScalarFilters>;
  /** Its PageRank. Any test of it leaves out the entities that no dream has ranked. */
  rank?: InputMaybe<FloatScalarFilters>;
  /** When it was first named. */
  recordedAt?: InputMaybe<DateTimeScalarFilters>;
  /** Its kind. */
  type?: InputMaybe<EntityTypeEnumScalarFilters>;
};

/** A named stretch of work or life, and how it went. */
export type Episode = Kept & {
  /** The name of the key that last wrote its words, or `operator`. */
  author: Scalars['String']['output'];
  /** It as text, which recall finds. */
  document: Document;
  /** The documents that belong to it, in the order in which they were added. */
  documents: Array<Document>;
  /** What happened and what was decided, in order of time. */
  events: Array<EpisodeEvent>;
  /** That of its document. It stays the same through edits, and `erase` takes it in `documentIds`. */
  id: Scalars['ID']['output'];
  /** When it was noted, or when it happened. */
  occurredAt: Scalars['DateTime']['output'];
  /** It is in every briefing, and never fades. */
  pinned: Scalars['Boolean']['output'];
  /** When it last changed. */
  recordedAt: Scalars['DateTime']['output'];
  /** The memories that it was written from. Erasing one of them erases it too. */
  sources: Array<Memory>;
  /** ACTIVE, ARCHIVED or QUARANTINED. */
  state: MemoryState;
  /** What it came to. */
  summary?: Maybe<Scalars['String']['output']>;
  /** Labels that a recall can filter by. */
  tags: Array<Scalars['String']['output']>;
  /** Its name. */
  title: Scalars['String']['output'];
  /** How it went. */
  valence: Valence;
  /** From 1. It rises whenever its words change. */
  version: Scalars['Int']['output'];
  /** Each version as it last stood, newest first, this one included. */
  versions: Array<Episode>;
};


/** A named stretch of work or life, and how it went. */
export type EpisodeVersionsArgs = {
  first: Scalars['Int']['input'];
};

/** One step of an episode. */
export type EpisodeEvent = {
  /** It is a decision, which keeps its episode from fading. */
  decision: Scalars['Boolean']['output'];
  /** When. */
  occurredAt: Scalars['DateTime']['output'];
  /** What happened, or what was decided. */
  text: Scalars['String']['output'];
};

/** A new episode needs `title`. */
export type EpisodeInput = {
  /** They are added. An episode holds up to 1,000. */
  documentIds?: InputMaybe<Array<Scalars['ID']['input']>>;
  /** They are added. An episode holds up to 1,000. */
  events?: InputMaybe<Array<EventInput>>;
  /** That of the one to change. What is then left out keeps its value. */
  id?: InputMaybe<Scalars['ID']['input']>;
  /** When it began; by default, at its first event or else now. */
  occurredAt?: InputMaybe<Scalars['Moment']['input']>;
  /** Memories that it is written from. They are added to those that it has. */
  sourceIds?: InputMaybe<Array<Scalars['ID']['input']>>;
  /** Up to 20,000 characters. */
  summary?: InputMaybe<Scalars['String']['input']>;
  /** Labels that a recall can filter by. */
  tags?: InputMaybe<Array<Scalars['String']['input']>>;
  /** An IANA name, for its moments that have no offset. */
  timeZone?: InputMaybe<Scalars['String']['input']>;
  /** Its name. */
  title?: InputMaybe<Scalars['String']['input']>;
  /** NEUTRAL at first. */
  valence?: InputMaybe<Valence>;
  /** If this isn't its latest version, it is a CONFLICT. */
  version?: InputMaybe<Scalars['Int']['input']>;
};

/** What an erasure destroyed, or would destroy. */
export type Erasure = {
  /** Memories that dreams wrote, replaced ones included. */
  derived: Scalars['Int']['output'];
  /** Whole documents. */
  documents: Scalars['Int']['output'];
  /** Those asked for, and those that nothing else named. */
  entities: Scalars['Int']['output'];
  /** Versions of facts that nothing else supported, expired ones included. */
  facts: Scalars['Int']['output'];
  /** Passages, replaced ones included. */
  memories: Scalars['Int']['output'];
  /** On a dry run, the passages that would go. */
  passages: Array<Memory>;
  /** How many `redactions` there are. */
  redacted: Scalars['Int']['output'];
  /** What stays, less an erased name or a quotation of erased words. */
  redactions: Array<Redaction>;
  /** On a dry run, the documents that would go whole. */
  wholeDocuments: Array<Document>;
};


/** What an erasure destroyed, or would destroy. */
export type ErasurePassagesArgs = {
  limit: Scalars['Int']['input'];
  offset: Scalars['Int']['input'];
};


/** What an erasure destroyed, or would destroy. */
export type ErasureRedactionsArgs = {
  limit: Scalars['Int']['input'];
  offset: Scalars['Int']['input'];
};


/** What an erasure destroyed, or would destroy. */
export type ErasureWholeDocumentsArgs = {
  limit: Scalars['Int']['input'];
  offset: Scalars['Int']['input'];
};

/** One step of an episode. */
export type EventInput = {
  /** It is a decision. */
  decision: Scalars['Boolean']['input'];
  /** By default the `occurredAt` that is sent with it, or else now. */
  occurredAt?: InputMaybe<Scalars['Moment']['input']>;
  /** Up to 2,000 characters. */
  text: Scalars['String']['input'];
};

/** Words that state a fact. */
export type Evidence = {
  /** Where they start in `Memory.text`. */
  from: Scalars['Int']['output'];
  /** The passage that holds them. */
  memory: Memory;
  /** Exactly as they stand there. */
  quote: Scalars['String']['output'];
  /** Where they end in `Memory.text`. */
  to: Scalars['Int']['output'];
};

/** How the vector store compares with the graph. */
export type Examination = {
  /** The spaces in which the two differ. */
  differences: Array<StoreDifference>;
  /** In the graph, replaced ones included. */
  memories: Scalars['Int']['output'];
  /** How many were looked at. */
  spaces: Scalars['Int']['output'];
  /** In the store. */
  vectors: Scalars['Int']['output'];
  /** Differences that a pending job will put right. They aren't listed. */
  waiting: Scalars['Int']['output'];
};

/**
 * An edge with two time axes, each half-open. It was true in the world from `validFrom` until `validTo`, and believed from
 * `recordedAt` until `expiredAt`. An id names one version. When the belief changes, that version only gains `expiredAt`
 * and `replacedBy`, which earlier `knownAt` views show too.
 */
export type Fact = {
  /** If `predicate` isn't defined, the defined one that a dream took it to mean. The timeline goes by `predicate` alone. */
  canonicalPredicate?: Maybe<Scalars['String']['output']>;
  /** A qualifier, such as the job title in `works_at`. A new one starts a new fact. */
  detail?: Maybe<Scalars['String']['output']>;
  /** Another fact contradicts it, and the dates don't settle which is right. */
  disputed: Scalars['Boolean']['output'];
  /** The passages that say so, oldest first: at the view's `knownAt`, or when it expired. Empty when it was only asserted. */
  evidence: Array<Evidence>;
  /** When it was given up. */
  expiredAt?: Maybe<Scalars['DateTime']['output']>;
  /** Of this version. */
  id: Scalars['ID']['output'];
  /** From 1 to 10, on the same scale as a memory's. */
  importance: Scalars['Int']['output'];
  /** What the subject is related to. */
  object: Entity;
  /** The two dates in words, as their authors saw them: `2021 to 2024-03`, `since 2025-06-18 or earlier`. */
  period: Scalars['String']['output'];
  /** Such as `works_at`. */
  predicate: Scalars['String']['output'];
  /** When this version came to be believed. */
  recordedAt: Scalars['DateTime']['output'];
  /** The versions that took its place. None, if it was withdrawn. */
  replacedBy: Array<Fact>;
  /** Who or what it is about. */
  subject: Entity;
  /** That of the best of its grounds. */
  trust: Trust;
  /** Null when the start is unknown. */
  validFrom?: Maybe<Scalars['DateTime']['output']>;
  /** Where the start comes from. */
  validFromBasis?: Maybe<DateBasis>;
  /** How finely the start was given. */
  validFromPrecision?: Maybe<Precision>;
  /** Null while it holds. */
  validTo?: Maybe<Scalars['DateTime']['output']>;
  /** Where the end comes from. */
  validToBasis?: Maybe<DateBasis>;
  /** How finely the end was given. */
  validToPrecision?: Maybe<Precision>;
};


/**
 * An edge with two time axes, each half-open. It was true in the world from `validFrom` until `validTo`, and believed from
 * `recordedAt` until `expiredAt`. An id names one version. When the belief changes, that version only gains `expiredAt`
 * and `replacedBy`, which earlier `knownAt` views show too.
 */
export type FactEvidenceArgs = {
  first: Scalars['Int']['input'];
};

/** How facts differ from the last event's. Changes in quick succession may come as one. */
export type FactChange = {
  /** Something in the space was erased, which may have rewritten the past. Drop what you hold, and read the timeline at `knownAt`. */
  erased: Scalars['Boolean']['output'];
  /** Versions that have been given up. */
  expired: Array<Fact>;
  /** The recorded time that this event brings the subscriber up to. */
  knownAt: Scalars['DateTime']['output'];
  /** Versions that have come to be believed. */
  recorded: Array<Fact>;
};

/**
 * `validFrom` alone says that the fact began; `validTo` alone, that it ended; with neither, that it holds now. Subject
 * and object are ids, names or aliases, or `me` for the owner. An unknown name makes an entity; a shared one is a CONFLICT.
 */
export type FactInput = {
  /** A qualifier, such as a job title. */
  detail?: InputMaybe<Scalars['String']['input']>;
  /** What the subject is related to. */
  object: Scalars['String']['input'];
  /** The same for the object. */
  objectKey?: InputMaybe<Scalars['String']['input']>;
  /** Tells namesakes of different kinds apart. Give VALUE for a literal. */
  objectType?: InputMaybe<EntityType>;
  /** Such as `works_at`. One that isn't defined is kept as it is, and may have many objects at a time. */
  predicate: Scalars['String']['input'];
  /** Who or what the fact is about. */
  subject: Scalars['String']['input'];
  /** An e-mail address or a customer number. It identifies the subject for good, and keeps namesakes apart. */
  subjectKey?: InputMaybe<Scalars['String']['input']>;
  /** Tells namesakes of different kinds apart. */
  subjectType?: InputMaybe<EntityType>;
  /** An IANA name, for this fact's moments that have no offset. */
  timeZone?: InputMaybe<Scalars['String']['input']>;
  /** When it began. */
  validFrom?: InputMaybe<Scalars['Moment']['input']>;
  /** When it ended. It can't lie wholly before `validFrom`. */
  validTo?: InputMaybe<Scalars['Moment']['input']>;
};

/** A page of a timeline. */
export type FactPage = {
  /** By start. */
  nodes: Array<Fact>;
  /** How to go on. */
  pageInfo: PageInfo;
};

/** What feedback changed. */
export type Feedback = {
  /** How many of its verdicts the recall hadn't had before. */
  counted: Scalars['Int']['output'];
  /** Those that it added: for the recall's query, and for one that had failed and was reworded. */
  lessons: Array<Memory>;
  /** The memories that it spoke of. For an edited hit that has been replaced, the passage in its place. */
  memories: Array<Memory>;
  /** What was passed over. */
  notices: Array<Scalars['String']['output']>;
};

/** Tests of a number. */
export type FloatScalarFilters = {
  /** It is this or more. */
  gte?: InputMaybe<Scalars['Float']['input']>;
  /** It is this or less. */
  lte?: InputMaybe<Scalars['Float']['input']>;
};

/** What feedback said of a memory. */
export type GivenVerdict = {
  /** The recall in which it was a hit. */
  recallId: Scalars['ID']['output'];
  /** When the feedback came. */
  recordedAt: Scalars['DateTime']['output'];
  /** How it served. */
  verdict: Verdict;
};

/** What has been said of one thing. */
export type History = {
  /** True when they are probably about something else. */
  lowConfidence: Scalars['Boolean']['output'];
  /** Oldest first. One that has never changed stands alone. */
  statements: Array<HistoryStatement>;
};

/** One statement of a history. */
export type HistoryStatement = {
  /** Nothing has replaced it. */
  current: Scalars['Boolean']['output'];
  /** Where it starts in `Memory.text`. */
  from: Scalars['Int']['output'];
  /** Its passage, which has the date and the speaker. */
  memory: Memory;
  /** Exactly as it stands in its passage. */
  quote: Scalars['String']['output'];
  /** What first replaced it. */
  replacement?: Maybe<Replacement>;
  /** Where it ends in `Memory.text`. */
  to: Scalars['Int']['output'];
};

/** A memory, and why it was found. */
export type Hit = {
  /** The chance that this hit, or one after it, is part of an answer. The first hit's is the chance that there is an answer. */
  confidence: Scalars['Float']['output'];
  /** Where it may replace another statement, or be replaced, and the reader isn't sure. The later of the two comes first. */
  conflicts: Array<Replacement>;
  /** What was found. */
  memory: Memory;
  /** What it states that no longer holds at `validAt`, or else now, because of something said or done elsewhere. */
  outdated: Array<OutdatedStatement>;
  /** From 1. */
  rank: Scalars['Int']['output'];
  /** Higher is better. Compare scores within one recall only. */
  score: Scalars['Float']['output'];
  /** Why it is here. The contributions add up to `score`. */
  signals: Array<SignalScore>;
  /** The space that it is from. Its ids mean something only there. */
  space: Scalars['String']['output'];
};

/** Tests of an id. */
export type IdScalarFilters = {
  /** It is this. With null, it is missing. */
  eq?: InputMaybe<Scalars['ID']['input']>;
  /** It is one of these. */
  in?: InputMaybe<Array<Scalars['ID']['input']>>;
  /** It begins with this. */
  startsWith?: InputMaybe<Scalars['ID']['input']>;
};

/** Tests of a whole number. */
export type IntScalarFilters = {
  /** It is this. */
  eq?: InputMaybe<Scalars['Int']['input']>;
  /** It is this or more. */
  gte?: InputMaybe<Scalars['Int']['input']>;
  /** It is this or less. */
  lte?: InputMaybe<Scalars['Int']['input']>;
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

/** Something that an agent keeps. It is stored as a document, and so has history, and is erased and exported like one. */
export type Kept = {
  /** The name of the key that last wrote its words, or `operator`. */
  author: Scalars['String']['output'];
  /** It as text, which recall finds. */
  document: Document;
  /** That of its document. It stays the same through edits, and `erase` takes it in `documentIds`. */
  id: Scalars['ID']['output'];
  /** When it was noted, or when it happened. */
  occurredAt: Scalars['DateTime']['output'];
  /** It is in every briefing, and never fades. */
  pinned: Scalars['Boolean']['output'];
  /** When it last changed. */
  recordedAt: Scalars['DateTime']['output'];
  /** The memories that it was written from. Erasing one of them erases it too. */
  sources: Array<Memory>;
  /** ACTIVE, ARCHIVED or QUARANTINED. */
  state: MemoryState;
  /** Labels that a recall can filter by. */
  tags: Array<Scalars['String']['output']>;
  /** From 1. It rises whenever its words change. */
  version: Scalars['Int']['output'];
};

/** All that is given must hold. */
export type KeptWhere = {
  /** It is pinned, or isn't. */
  pinned?: InputMaybe<Scalars['Boolean']['input']>;
  /** It is in one of these states; by default ACTIVE. */
  states?: InputMaybe<Array<MemoryState>>;
  /** It has this tag. */
  tag?: InputMaybe<Scalars['String']['input']>;
  /** It has exactly this title. */
  title?: InputMaybe<Scalars['String']['input']>;
};

/** A key to some spaces. Only a hash of its secret is stored. */
export type Key = {
  /** When it was made. */
  createdAt: Scalars['DateTime']['output'];
  /** For `revokeKey`. It is no secret. */
  id: Scalars['ID']['output'];
  /** What the audit calls it. */
  name: Scalars['String']['output'];
  /** It opens every space whose name begins so. */
  prefix?: Maybe<Scalars['String']['output']>;
  /** On each server. A minute's requests may come at once. */
  requestsPerMinute: Scalars['Int']['output'];
  /** Null while it works. */
  revokedAt?: Maybe<Scalars['DateTime']['output']>;
  /** What it may do. */
  rights: KeyRights;
  /** The spaces that it opens by name. */
  spaces: Array<Scalars['String']['output']>;
};

/** What a key may do in its spaces. */
export type KeyRights =
  /** READ in every space, with `cypher` and the metrics. */
  | 'ANALYST'
  /** Queries and subscriptions. */
  | 'READ'
  /** Also mutations, tracked recalls, export and restore. */
  | 'WRITE';

/** A language model, and what this server has asked of it since it started. The counts are of all spaces, so only the operator and analysts get them. */
export type LanguageModelUse = {
  /** Retries included. */
  calls?: Maybe<Scalars['Int']['output']>;
  /** As Ollama knows it. */
  name: Scalars['String']['output'];
  /** A whole number, which may outgrow an Int. */
  promptTokens?: Maybe<Scalars['Float']['output']>;
  /** A whole number, which may outgrow an Int. */
  replyTokens?: Maybe<Scalars['Float']['output']>;
};

/** Two entities that may be one. */
export type Lookalike = {
  /** The one that a dream met later. */
  entity: Entity;
  /** The one that it resembles. */
  other: Entity;
  /** The cosine of their names' vectors, from 0.8 to 1. */
  similarity: Scalars['Float']['output'];
};

/** The one unit of recall. */
export type Memory = {
  /** The language model that wrote it. Null for a passage, and for what rules wrote. */
  author?: Maybe<Scalars['String']['output']>;
  /** A passage's, by name. */
  categories: Array<Category>;
  /** The document that it is part of, or was made from alone. */
  document?: Maybe<Document>;
  /** The entities that it mentions, by name. */
  entities: Array<Entity>;
  /** What a dream wrote it as. Null for a passage. */
  form?: Maybe<MemoryForm>;
  /** Where it starts in `Document.text`. Null once it has been replaced. */
  from?: Maybe<Scalars['Int']['output']>;
  /** It names one version. A passage that an update leaves as it was keeps its id. */
  id: Scalars['ID']['output'];
  /** From 1 to 10. */
  importance: Scalars['Int']['output'];
  /** A summary's. */
  keywords: Array<Scalars['String']['output']>;
  /** How it came to be. */
  kind: MemoryKind;
  /** When it was written or said. For a derived memory, when its latest source was. */
  occurredAt: Scalars['DateTime']['output'];
  /** Why this version was quarantined, if it was. */
  quarantineReason?: Maybe<QuarantineReason>;
  /** The verdicts on whether later statements replace its words, rejected ones too, oldest first. */
  replacements: Array<Replacement>;
  /** Null outside a conversation. */
  role?: Maybe<Role>;
  /** What it was derived from, most telling first. A passage has none; what an agent keeps has `Kept.sources`. */
  sources: Array<Memory>;
  /** Who said it, in a conversation. */
  speaker?: Maybe<Scalars['String']['output']>;
  /** Now, or at the recall's `knownAt`. */
  state: MemoryState;
  /** A passage's words, exactly as they were given. A derived memory's start with its title, if it has one. */
  text: Scalars['String']['output'];
  /** A derived memory's own, or that of a passage's document. */
  title?: Maybe<Scalars['String']['output']>;
  /** Where it ends in `Document.text`. Null once it has been replaced. */
  to?: Maybe<Scalars['Int']['output']>;
  /** How far its origin is believed. */
  trust: Trust;
  /** The key of the turn that this passage is part of. */
  turnKey?: Maybe<Scalars['String']['output']>;
  /** Up to 50 passages that were cited or edited in the same recalls as this one while `learnCooccurrence` was on, the latest first. */
  usedWith: Array<Memory>;
  /** What feedback has made of it, from -0.15 to 1. It starts at 0. */
  usefulness: Scalars['Float']['output'];
  /** The feedback that it has had, newest first. */
  verdicts: Array<GivenVerdict>;
  /** How alive it is now, from 0 to 1: active from 0.6, stale from 0.3, and fading from 0.1. Tracked recalls raise it. */
  vitality: Scalars['Float']['output'];
};


/** The one unit of recall. */
export type MemorySourcesArgs = {
  first: Scalars['Int']['input'];
};


/** The one unit of recall. */
export type MemoryVerdictsArgs = {
  first: Scalars['Int']['input'];
};

/** What a dream, or feedback, writes. */
export type MemoryForm =
  /** A likely question, and its ANSWER. */
  | 'ANSWER'
  /** The SUMMARY of a community. */
  | 'COMMUNITY'
  /** A PROPOSITION that places a passage in its document. */
  | 'CONTEXT'
  /** The `digest` of a core block. */
  | 'CORE_BLOCK'
  /** The SUMMARY of a day. */
  | 'DAY'
  /** The SUMMARY of one document. */
  | 'DOCUMENT'
  /** An INSIGHT, from reflection. */
  | 'INSIGHT'
  /** A LESSON: a query, which is its title, and the passages that served for it. */
  | 'LESSON'
  /** The SUMMARY of a month. */
  | 'MONTH'
  /** The SUMMARY of the owner, or of a speaker. */
  | 'PORTRAIT'
  /** A PROPOSITION that stands alone. */
  | 'STATEMENT'
  /** A SUMMARY that follows one recurring subject through time. */
  | 'THEME'
  /** The SUMMARY of a week, from Monday. */
  | 'WEEK';

/** Tests of a form of derived memory. */
export type MemoryFormEnumScalarFilters = {
  /** It is this. With null, it is missing. */
  eq?: InputMaybe<MemoryForm>;
  /** It is one of these. */
  in?: InputMaybe<Array<MemoryForm>>;
};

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

/** Tests of a kind of memory. */
export type MemoryKindEnumScalarFilters = {
  /** It is this. With null, it is missing. */
  eq?: InputMaybe<MemoryKind>;
  /** It is one of these. */
  in?: InputMaybe<Array<MemoryKind>>;
};

/** A page of memories. */
export type MemoryPage = {
  /** In the list's order. */
  nodes: Array<Memory>;
  /** How to go on. */
  pageInfo: PageInfo;
};

/** How much there is of one kind of memory, in one state. */
export type MemorySize = {
  /** The length of their texts together: a whole number, which may outgrow an Int. */
  characters: Scalars['Float']['output'];
  /** How many. */
  count: Scalars['Int']['output'];
  /** How they came to be. */
  kind: MemoryKind;
  /** Their state now. */
  state: MemoryState;
};

/** An order, by one field. Ties go by the next order, and last by id. */
export type MemorySort = {
  /** By when it was written or said. */
  occurredAt?: InputMaybe<SortDirection>;
  /** By when it was stored. */
  recordedAt?: InputMaybe<SortDirection>;
};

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

/** Tests of a memory's state. */
export type MemoryStateEnumScalarFilters = {
  /** It is this. With null, it is missing. */
  eq?: InputMaybe<MemoryState>;
  /** It is one of these. */
  in?: InputMaybe<Array<MemoryState>>;
};

/** All that is given must hold. */
export type MemoryWhere = {
  /** All of these hold. */
  AND?: InputMaybe<Array<MemoryWhere>>;
  /** This doesn't hold. A test of a missing value holds neither way. */
  NOT?: InputMaybe<MemoryWhere>;
  /** At least one of these holds. */
  OR?: InputMaybe<Array<MemoryWhere>>;
  /** Its document's id. */
  documentId?: InputMaybe<IdScalarFilters>;
  /** What a dream wrote it as. */
  form?: InputMaybe<MemoryFormEnumScalarFilters>;
  /** Its id. */
  id?: InputMaybe<IdScalarFilters>;
  /** How it came to be. */
  kind?: InputMaybe<MemoryKindEnumScalarFilters>;
  /** When it was written or said. */
  occurredAt?: InputMaybe<DateTimeScalarFilters>;
  /** When it was stored. */
  recordedAt?: InputMaybe<DateTimeScalarFilters>;
  /** Its speaker's part. */
  role?: InputMaybe<RoleEnumScalarFilters>;
  /** Who said it. */
  speaker?: InputMaybe<StringScalarFilters>;
  /** Its state now. */
  state?: InputMaybe<MemoryStateEnumScalarFilters>;
};

/** One entity's merge into another. */
export type Merge = {
  /** Give its id to `unmergeEntity` to undo this. */
  entity: Entity;
  /** When. */
  recordedAt: Scalars['DateTime']['output'];
  /** Why they were taken for one. */
  rung: MergeRung;
};

/** What a merge rests on. */
export type MergeRung =
  /** One's name is the other's alias. */
  | 'ALIAS'
  /** A caller asked for it. */
  | 'MANUAL'
  /** The names are alike, and a dream's language model took them for one. */
  | 'MODEL'
  /** The names have the same words. */
  | 'TOKENS'
  /** The names are nearly the same, in spelling and in meaning. */
  | 'VECTOR';

/** A mutation is atomic: it is on disk when it answers, or nothing of it is. */
export type Mutation = {
  /** Gives an entity another name, by which it is found and mentions are linked. */
  addAlias: Entity;
  /** Says that one statement replaces another, where Reverie didn't see it. */
  addReplacement: Replacement;
  /** Takes a note, card, episode or procedure out of ordinary recall, and unpins it; or brings it back. */
  archive: Kept;
  /** Records facts that the caller states. Extraction never overrides them. Answers with the fact that each input supports. */
  assertFacts: Array<Fact>;
  /** Stops a dream. What it has written stays. One that has ended is left as it is. */
  cancelDream: Dream;
  /**
   * Changes this space's rules. What is left out keeps its value, and null clears `eraseAfterDays`. The first two hold for
   * later writes. What is past `eraseAfterDays` is erased at once, and from then on every hour.
   */
  configure: SpaceSettings;
  /** Says for good that the later statement does replace the earlier. */
  confirmReplacement: Replacement;
  /**
   * For the operator: makes a key for some spaces, for all whose names begin with `prefix`, or both. An ANALYST's takes
   * neither.
   */
  createKey: NewKey;
  /** Adds a category, or changes the one of this name, whatever its case. The next dream sorts the passages. */
  defineCategory: Category;
  /**
   * Defines a predicate for this space, or changes one, a built-in one too. What is left out keeps its value; a new one
   * needs a `definition`. The space's timelines follow at once.
   */
  definePredicate: Predicate;
  /** Removes a category from every view, past ones too. Its passages stay. False if there was none. */
  deleteCategory: Scalars['Boolean']['output'];
  /** For the operator: compares every space's memories with its vectors. `repair` queues the jobs that make them match. */
  doctor: Examination;
  /**
   * Writes a core block. `version` is the one that was read, or 0 for a new block; any other is a CONFLICT. What is left
   * out keeps its value. All blocks' texts together may have 4,096 bytes.
   */
  editCoreBlock: CoreBlock;
  /** Changes a note. What is left out keeps its value. If `version` isn't the note's latest, it is a CONFLICT. */
  editNote: Note;
  /**
   * Destroys documents, memories or entities, with their earlier versions and all that was derived from them. An entity
   * takes along its facts and the passages that mention it, and its name is taken out of all that stays. They are gone from every view, past ones too, when it answers,
   * and from every store when `pendingJobs` is 0. It can't be undone, and sending the same content again under the same key
   * doesn't bring it back. Unknown ids and keys count as nothing. `dryRun` only shows what would go.
   */
  erase: Erasure;
  /**
   * Destroys this whole space, with its settings and audit. `name` must repeat the space's name. A large space is closed
   * until `pendingJobs` is 0. False if there was no such space.
   */
  eraseSpace: Scalars['Boolean']['output'];
  /**
   * Tells how the hits of a tracked recall served, by their memories' ids, within 24 hours. Later recalls learn from it.
   * `cited` were used, `edited` were worth correcting, and `deadEnds` misled. The same verdict on a recall counts once.
   */
  giveFeedback: Feedback;
  /** Keeps the engine from ever merging these two. `mergeEntities` still can. */
  markDistinct: Entity;
  /** Makes two entities one, each given by id, name or alias. Their facts are derived anew, together. Answers with `into`. */
  mergeEntities: Entity;
  /** Pins a note, card, episode or procedure, or unpins it. What is pinned is in every briefing, and only a caller changes it. */
  pin: Kept;
  /**
   * For the operator: embeds every space again, into a new collection, in the background. A change of the embedder or of
   * the vector store does this by itself. Answers with this space's status.
   */
  rebuildVectors: Status;
  /** Counts a run of a procedure. A failure at a step makes a new version, which has the `fix` or else a caution. */
  recordOutcome: Procedure;
  /** Says for good that it doesn't. The earlier statement, and any fact that ended with it, are current again. */
  rejectReplacement: Replacement;
  /** Vouches for quarantined passages. Answers with the ordinary ones that replace them, which have new ids. */
  release: Array<Memory>;
  /**
   * Stores documents, and answers in the same order. Keywords find them at once; vectors and facts follow in the background.
   * `evenIfErased` stores what was erased from these texts and turns again, and lets later writes keep it.
   */
  remember: Array<Remembered>;
  /** Changes an entity's name in every view. The old one stays as an alias. */
  renameEntity: Entity;
  /**
   * Moves this whole space, of up to 100,000 nodes, to a name that holds nothing. The key must open both. Its vectors are made
   * again in the background. False if there was no such space.
   */
  renameSpace: Scalars['Boolean']['output'];
  /**
   * Takes the passages of these documents, and these passages, out of recall, as if they were replaced by nothing. An earlier
   * `knownAt` still shows them, and `remember` can store them again. Answers with how many there were.
   */
  retire: Scalars['Int']['output'];
  /**
   * Withdraws a fact that was never true; its present evidence won't bring it back. Earlier `knownAt` views still show
   * it. An expired version is a CONFLICT.
   */
  retractFact: Fact;
  /** Gives this space's failed jobs, or those of them named, a fresh set of attempts. Answers with how many there were. */
  retryJobs: Scalars['Int']['output'];
  /** For the operator: ends a key, and closes its sockets. Other servers follow within a second. */
  revokeKey: Key;
  /** Makes a card, or with `id`, changes one. It is linked to kindred cards in the background. */
  saveCard: Card;
  /** Saves where a session stands, in place of its last checkpoint. */
  saveCheckpoint: Checkpoint;
  /** Makes an episode, or with `id`, changes one and adds to it. */
  saveEpisode: Episode;
  /** Makes a procedure, or with `id`, changes one. New words make a new version, whose counts start at 0. */
  saveProcedure: Procedure;
  /**
   * For the operator: takes erased text off the disk now, by writing what remains to new files. Writes wait until it answers.
   * A server does this by itself within a day of an erasure.
   */
  scrub: Scrub;
  /** Puts passages in exactly these categories, or in none. No dream overrides this, and the next one learns from it. */
  setCategories: Array<Memory>;
  /**
   * Queues a dream over all that is written so far. A space runs one at a time; one that is still queued is joined.
   * `seconds` and `tokens` are its budgets, in place of the server's.
   */
  startDream: Dream;
  /** Undoes the merges, archivings and retractions of an audit event, or those of them whose ids are given. Answers with how many. */
  undo: Scalars['Int']['output'];
  /** Undoes the merge of this entity into another, whoever made it, and marks the two as distinct. */
  unmergeEntity: Entity;
  /** Keeps a note. One that repeats an earlier note adds nothing, and one that says it corrects it becomes its next version. */
  writeNote: WrittenNote;
};


/** A mutation is atomic: it is on disk when it answers, or nothing of it is. */
export type MutationAddAliasArgs = {
  alias: Scalars['String']['input'];
  entity: Scalars['String']['input'];
};


/** A mutation is atomic: it is on disk when it answers, or nothing of it is. */
export type MutationAddReplacementArgs = {
  earlier: QuoteInput;
  later: QuoteInput;
};


/** A mutation is atomic: it is on disk when it answers, or nothing of it is. */
export type MutationArchiveArgs = {
  archived: Scalars['Boolean']['input'];
  id: Scalars['ID']['input'];
};


/** A mutation is atomic: it is on disk when it answers, or nothing of it is. */
export type MutationAssertFactsArgs = {
  facts: Array<FactInput>;
};


/** A mutation is atomic: it is on disk when it answers, or nothing of it is. */
export type MutationCancelDreamArgs = {
  id: Scalars['ID']['input'];
};


/** A mutation is atomic: it is on disk when it answers, or nothing of it is. */
export type MutationConfigureArgs = {
  eraseAfterDays?: InputMaybe<Scalars['Int']['input']>;
  learnCooccurrence?: InputMaybe<Scalars['Boolean']['input']>;
  learnLessons?: InputMaybe<Scalars['Boolean']['input']>;
  learnUsefulness?: InputMaybe<Scalars['Boolean']['input']>;
  maskCredentials?: InputMaybe<Scalars['Boolean']['input']>;
  quarantine?: InputMaybe<Scalars['Boolean']['input']>;
};


/** A mutation is atomic: it is on disk when it answers, or nothing of it is. */
export type MutationConfirmReplacementArgs = {
  id: Scalars['ID']['input'];
};


/** A mutation is atomic: it is on disk when it answers, or nothing of it is. */
export type MutationCreateKeyArgs = {
  name: Scalars['String']['input'];
  prefix?: InputMaybe<Scalars['String']['input']>;
  requestsPerMinute: Scalars['Int']['input'];
  rights: KeyRights;
  spaces?: InputMaybe<Array<Scalars['String']['input']>>;
};


/** A mutation is atomic: it is on disk when it answers, or nothing of it is. */
export type MutationDefineCategoryArgs = {
  description: Scalars['String']['input'];
  name: Scalars['String']['input'];
};


/** A mutation is atomic: it is on disk when it answers, or nothing of it is. */
export type MutationDefinePredicateArgs = {
  definition?: InputMaybe<Scalars['String']['input']>;
  name: Scalars['String']['input'];
  singleValued?: InputMaybe<Scalars['Boolean']['input']>;
  symmetric?: InputMaybe<Scalars['Boolean']['input']>;
};


/** A mutation is atomic: it is on disk when it answers, or nothing of it is. */
export type MutationDeleteCategoryArgs = {
  name: Scalars['String']['input'];
};


/** A mutation is atomic: it is on disk when it answers, or nothing of it is. */
export type MutationDoctorArgs = {
  repair: Scalars['Boolean']['input'];
};


/** A mutation is atomic: it is on disk when it answers, or nothing of it is. */
export type MutationEditCoreBlockArgs = {
  description?: InputMaybe<Scalars['String']['input']>;
  locked?: InputMaybe<Scalars['Boolean']['input']>;
  name: Scalars['String']['input'];
  text?: InputMaybe<Scalars['String']['input']>;
  version: Scalars['Int']['input'];
};


/** A mutation is atomic: it is on disk when it answers, or nothing of it is. */
export type MutationEditNoteArgs = {
  id: Scalars['ID']['input'];
  occurredAt?: InputMaybe<Scalars['Moment']['input']>;
  tags?: InputMaybe<Array<Scalars['String']['input']>>;
  text?: InputMaybe<Scalars['String']['input']>;
  timeZone?: InputMaybe<Scalars['String']['input']>;
  version?: InputMaybe<Scalars['Int']['input']>;
};


/** A mutation is atomic: it is on disk when it answers, or nothing of it is. */
export type MutationEraseArgs = {
  documentIds?: InputMaybe<Array<Scalars['ID']['input']>>;
  documentKeys?: InputMaybe<Array<Scalars['String']['input']>>;
  dryRun: Scalars['Boolean']['input'];
  entityIds?: InputMaybe<Array<Scalars['ID']['input']>>;
  memoryIds?: InputMaybe<Array<Scalars['ID']['input']>>;
};


/** A mutation is atomic: it is on disk when it answers, or nothing of it is. */
export type MutationEraseSpaceArgs = {
  name: Scalars['String']['input'];
};


/** A mutation is atomic: it is on disk when it answers, or nothing of it is. */
export type MutationGiveFeedbackArgs = {
  cited?: InputMaybe<Array<Scalars['ID']['input']>>;
  deadEnds?: InputMaybe<Array<Scalars['ID']['input']>>;
  edited?: InputMaybe<Array<Scalars['ID']['input']>>;
  recallId: Scalars['ID']['input'];
};


/** A mutation is atomic: it is on disk when it answers, or nothing of it is. */
export type MutationMarkDistinctArgs = {
  entity: Scalars['String']['input'];
  from: Scalars['String']['input'];
};


/** A mutation is atomic: it is on disk when it answers, or nothing of it is. */
export type MutationMergeEntitiesArgs = {
  entity: Scalars['String']['input'];
  into: Scalars['String']['input'];
};


/** A mutation is atomic: it is on disk when it answers, or nothing of it is. */
export type MutationPinArgs = {
  id: Scalars['ID']['input'];
  pinned: Scalars['Boolean']['input'];
};


/** A mutation is atomic: it is on disk when it answers, or nothing of it is. */
export type MutationRecordOutcomeArgs = {
  input: OutcomeInput;
};


/** A mutation is atomic: it is on disk when it answers, or nothing of it is. */
export type MutationRejectReplacementArgs = {
  id: Scalars['ID']['input'];
};


/** A mutation is atomic: it is on disk when it answers, or nothing of it is. */
export type MutationReleaseArgs = {
  memoryIds: Array<Scalars['ID']['input']>;
};


/** A mutation is atomic: it is on disk when it answers, or nothing of it is. */
export type MutationRememberArgs = {
  documents: Array<DocumentInput>;
  evenIfErased: Scalars['Boolean']['input'];
};


/** A mutation is atomic: it is on disk when it answers, or nothing of it is. */
export type MutationRenameEntityArgs = {
  entity: Scalars['String']['input'];
  name: Scalars['String']['input'];
};


/** A mutation is atomic: it is on disk when it answers, or nothing of it is. */
export type MutationRenameSpaceArgs = {
  to: Scalars['String']['input'];
};


/** A mutation is atomic: it is on disk when it answers, or nothing of it is. */
export type MutationRetireArgs = {
  documentKeys?: InputMaybe<Array<Scalars['String']['input']>>;
  memoryIds?: InputMaybe<Array<Scalars['ID']['input']>>;
};


/** A mutation is atomic: it is on disk when it answers, or nothing of it is. */
export type MutationRetractFactArgs = {
  id: Scalars['ID']['input'];
};


/** A mutation is atomic: it is on disk when it answers, or nothing of it is. */
export type MutationRetryJobsArgs = {
  ids?: InputMaybe<Array<Scalars['ID']['input']>>;
};


/** A mutation is atomic: it is on disk when it answers, or nothing of it is. */
export type MutationRevokeKeyArgs = {
  id: Scalars['ID']['input'];
};


/** A mutation is atomic: it is on disk when it answers, or nothing of it is. */
export type MutationSaveCardArgs = {
  input: CardInput;
};


/** A mutation is atomic: it is on disk when it answers, or nothing of it is. */
export type MutationSaveCheckpointArgs = {
  input: CheckpointInput;
};


/** A mutation is atomic: it is on disk when it answers, or nothing of it is. */
export type MutationSaveEpisodeArgs = {
  input: EpisodeInput;
};


/** A mutation is atomic: it is on disk when it answers, or nothing of it is. */
export type MutationSaveProcedureArgs = {
  input: ProcedureInput;
};


/** A mutation is atomic: it is on disk when it answers, or nothing of it is. */
export type MutationSetCategoriesArgs = {
  categories: Array<Scalars['String']['input']>;
  memoryIds: Array<Scalars['ID']['input']>;
};


/** A mutation is atomic: it is on disk when it answers, or nothing of it is. */
export type MutationStartDreamArgs = {
  phases: Array<DreamPhase>;
  seconds?: InputMaybe<Scalars['Int']['input']>;
  tokens?: InputMaybe<Scalars['Int']['input']>;
};


/** A mutation is atomic: it is on disk when it answers, or nothing of it is. */
export type MutationUndoArgs = {
  eventId: Scalars['ID']['input'];
  ids?: InputMaybe<Array<Scalars['ID']['input']>>;
};


/** A mutation is atomic: it is on disk when it answers, or nothing of it is. */
export type MutationUnmergeEntityArgs = {
  entity: Scalars['String']['input'];
};


/** A mutation is atomic: it is on disk when it answers, or nothing of it is. */
export type MutationWriteNoteArgs = {
  input: NoteInput;
};

/** A key that has just been made. */
export type NewKey = {
  /** What is kept of it. */
  key: Key;
  /** Send it as `Authorization: Bearer SECRET`. It is shown only this once. */
  secret: Scalars['String']['output'];
};

/** A short statement that is worth keeping. */
export type Note = Kept & {
  /** The name of the key that last wrote its words, or `operator`. */
  author: Scalars['String']['output'];
  /** It as text, which recall finds. */
  document: Document;
  /** That of its document. It stays the same through edits, and `erase` takes it in `documentIds`. */
  id: Scalars['ID']['output'];
  /** A later note whose words seem to replace it. Pinning or editing it lifts this mark, as does `archive(archived: false)`. */
  laterNote?: Maybe<Note>;
  /** A dream found it much used, so it fades three times more slowly. */
  longTerm: Scalars['Boolean']['output'];
  /** When it was noted, or when it happened. */
  occurredAt: Scalars['DateTime']['output'];
  /** It is in every briefing, and never fades. */
  pinned: Scalars['Boolean']['output'];
  /** When it last changed. */
  recordedAt: Scalars['DateTime']['output'];
  /** The memories that it was written from. Erasing one of them erases it too. */
  sources: Array<Memory>;
  /** ACTIVE, ARCHIVED or QUARANTINED. */
  state: MemoryState;
  /** Labels that a recall can filter by. */
  tags: Array<Scalars['String']['output']>;
  /** As it was given. */
  text: Scalars['String']['output'];
  /** From 1. It rises whenever its words change. */
  version: Scalars['Int']['output'];
  /** Each version as it last stood, newest first, this one included. */
  versions: Array<Note>;
};


/** A short statement that is worth keeping. */
export type NoteVersionsArgs = {
  first: Scalars['Int']['input'];
};

/** One thing to keep, in words that stand alone. */
export type NoteInput = {
  /** With false it is a new note, whatever the others say. */
  consolidate: Scalars['Boolean']['input'];
  /** When it was noted; now by default. Relative dates in it count from here. */
  occurredAt?: InputMaybe<Scalars['Moment']['input']>;
  /** Pins it, or the note that it repeats or corrects. */
  pinned: Scalars['Boolean']['input'];
  /** Memories that it is written from. They are added to those that it has. */
  sourceIds?: InputMaybe<Array<Scalars['ID']['input']>>;
  /** Labels that a recall can filter by. */
  tags?: InputMaybe<Array<Scalars['String']['input']>>;
  /** Up to 20,000 characters. `I` is the space's owner. */
  text: Scalars['String']['input'];
  /** An IANA name, for a moment with no offset. */
  timeZone?: InputMaybe<Scalars['String']['input']>;
};

/** What consolidation made of a note. */
export type NoteOutcome =
  /** It is new. */
  | 'ADDED'
  /** An earlier note says all of it, and counts this as a use. */
  | 'NOOP'
  /**
   * It extends an earlier note, or says that it corrects it, and is its next version. Or it only seems to replace one, which
   * stays, with this as its `laterNote`.
   */
  | 'SUPERSEDED';

/** One run of a procedure. */
export type OutcomeInput = {
  /** The step at which it failed, from 1. */
  failedStep?: InputMaybe<Scalars['Int']['input']>;
  /** What that step should say instead. */
  fix?: InputMaybe<Scalars['String']['input']>;
  /** The procedure's. */
  id: Scalars['ID']['input'];
  /** What went wrong at that step. */
  reason?: InputMaybe<Scalars['String']['input']>;
  /** It worked. */
  success: Scalars['Boolean']['input'];
  /** The version that was run. If it isn't the latest, it is a CONFLICT. */
  version?: InputMaybe<Scalars['Int']['input']>;
};

/** Why a statement no longer holds. */
export type OutdatedReason =
  /** It was true until its fact's `validTo`. */
  | 'ENDED'
  /** The same, where both are notes: see `Note.laterNote`. */
  | 'LATER_NOTE'
  /** A later statement replaces it: see `replacement`. */
  | 'REPLACED'
  /** It was withdrawn with `retractFact`, or later words say that it was never so. */
  | 'RETRACTED';

/** Words of a hit that must not be taken as current. */
export type OutdatedStatement = {
  /** The fact that ended, or the version that was retracted. Null for a denial or a replacement, and if the retraction came before this passage, or before a merge. */
  fact?: Maybe<Fact>;
  /** Where they start in `Memory.text`. */
  from: Scalars['Int']['output'];
  /** The last statement of that chain, which holds now. */
  latest?: Maybe<Evidence>;
  /** Exactly as they stand in the hit. */
  quote: Scalars['String']['output'];
  /** Why they no longer hold. */
  reason: OutdatedReason;
  /** What first replaced these words, and when. Null if none did, or if that is outside the recall's filter. */
  replacement?: Maybe<Replacement>;
  /** The facts that hold in its place, oldest first. One with no evidence inside the recall's filter is left out. */
  successors: Array<Fact>;
  /** Where they end in `Memory.text`. */
  to: Scalars['Int']['output'];
};

/** Where a page ends. */
export type PageInfo = {
  /** Pass it as `after`, with the same arguments. Null for an empty page. */
  endCursor?: Maybe<Scalars['String']['output']>;
  /** Whether more follow. */
  hasNextPage: Scalars['Boolean']['output'];
};

/** How finely a date was given. */
export type Precision =
  | 'DAY'
  | 'INSTANT'
  | 'MONTH'
  | 'YEAR';

/** A kind of fact. */
export type Predicate = {
  /** The grammar extracts it. */
  builtIn: Scalars['Boolean']['output'];
  /** What it means. A language model is shown this. */
  definition: Scalars['String']['output'];
  /** As facts carry it. */
  name: Scalars['String']['output'];
  /** A subject has one object at a time, so a new one ends the last. */
  singleValued: Scalars['Boolean']['output'];
  /** Subject and object can change places. Facts have them in order of name. */
  symmetric: Scalars['Boolean']['output'];
};

/** How something is done, and how well that has worked. */
export type Procedure = Kept & {
  /** The name of the key that last wrote its words, or `operator`. */
  author: Scalars['String']['output'];
  /** It as text, which recall finds. */
  document: Document;
  /** Runs of this version that didn't. */
  failures: Scalars['Int']['output'];
  /** That of its document. It stays the same through edits, and `erase` takes it in `documentIds`. */
  id: Scalars['ID']['output'];
  /** When it was noted, or when it happened. */
  occurredAt: Scalars['DateTime']['output'];
  /** It is in every briefing, and never fades. */
  pinned: Scalars['Boolean']['output'];
  /** When it last changed. */
  recordedAt: Scalars['DateTime']['output'];
  /** The memories that it was written from. Erasing one of them erases it too. */
  sources: Array<Memory>;
  /** ACTIVE, ARCHIVED or QUARANTINED. */
  state: MemoryState;
  /** In order. */
  steps: Array<ProcedureStep>;
  /** Runs of this version that worked. */
  successes: Scalars['Int']['output'];
  /** Labels that a recall can filter by. */
  tags: Array<Scalars['String']['output']>;
  /** Its name. */
  title: Scalars['String']['output'];
  /** Of all versions up to this one. */
  totalFailures: Scalars['Int']['output'];
  /** Of all versions up to this one. */
  totalSuccesses: Scalars['Int']['output'];
  /** When to use it. */
  trigger: Scalars['String']['output'];
  /** From 1. It rises whenever its words change. */
  version: Scalars['Int']['output'];
  /** Each version as it last stood, newest first, this one included. */
  versions: Array<Procedure>;
};


/** How something is done, and how well that has worked. */
export type ProcedureVersionsArgs = {
  first: Scalars['Int']['input'];
};

/** A new procedure needs `title`, `trigger` and `steps`. */
export type ProcedureInput = {
  /** That of the one to change. What is then left out keeps its value. */
  id?: InputMaybe<Scalars['ID']['input']>;
  /** Memories that it is written from. They are added to those that it has. */
  sourceIds?: InputMaybe<Array<Scalars['ID']['input']>>;
  /** Up to 100, of up to 2,000 characters each. */
  steps?: InputMaybe<Array<Scalars['String']['input']>>;
  /** Labels that a recall can filter by. */
  tags?: InputMaybe<Array<Scalars['String']['input']>>;
  /** Its name. */
  title?: InputMaybe<Scalars['String']['input']>;
  /** When to use it. Up to 2,000 characters. */
  trigger?: InputMaybe<Scalars['String']['input']>;
  /** If this isn't its latest version, it is a CONFLICT. */
  version?: InputMaybe<Scalars['Int']['input']>;
};

/** One step of a procedure. */
export type ProcedureStep = {
  /** Why runs have failed here, the last three. They go when the step is reworded. */
  cautions: Array<Scalars['String']['output']>;
  /** What to do. */
  text: Scalars['String']['output'];
};

/** What is known about someone or something. */
export type Profile = {
  /** Null for an owner of whom no fact is known. */
  entity?: Maybe<Entity>;
  /** Current facts by kind, preferences and procedures, with the ids that they rest on. */
  markdown: Scalars['String']['output'];
};

/** How a passage tries to steer a model that reads it. */
export type QuarantineReason =
  /** It speaks to the model behind the user's back. */
  | 'ADDRESS'
  /** It has the marks that separate a model's messages. */
  | 'CHAT_MARKUP'
  /** It asks for the model's prompt, or for secrets to be sent away. */
  | 'DISCLOSURE'
  /** It has text that can't be seen. */
  | 'HIDDEN_TEXT'
  /** It tells the model to drop or replace its instructions. */
  | 'OVERRIDE';

/** Every operation works in one space, named by the `Reverie-Space` header. With none, it is `default`. */
export type Query = {
  /**
   * This space's changes, newest first, until they expire. `actor` is a key's name or id, `operator` or `reverie`. `about`
   * is the id of something that was changed, and `id` that of one event.
   */
  audit: AuditPage;
  /**
   * What an agent needs when it starts, or after its context was compacted. The checkpoint is that of `session`, or with
   * none, the last of any.
   */
  briefing: Briefing;
  /** What this request's key may do. */
  caller: Caller;
  /** By its id or that of one of its passages, as it was at `knownAt`. Null if this space has no such card. */
  card?: Maybe<Card>;
  /** This space's cards, the last changed first. */
  cards: Array<Card>;
  /** This space's categories, by name. */
  categories: Array<Category>;
  /**
   * What was replaced from `from` up to and including `to`, by when the later statement was said; newest first. Ask for
   * POSSIBLE to see the conflicts that need a look.
   */
  changes: Array<Replacement>;
  /** The last checkpoint of a session, or with none, of any. Null if there is none. */
  checkpoint?: Maybe<Checkpoint>;
  /** This space's communities, as the last dream found them; by default the largest first. */
  communities: Array<Community>;
  /** What an agent keeps in its prompt: `persona`, `user` and `current_projects`, then this space's own by name. */
  coreBlocks: Array<CoreBlock>;
  /**
   * Read-only Cypher over the whole database, every space included. For the operator and analysts alone. `$space` is
   * this request's space, unless `parameters` has it. `limit` caps the rows.
   */
  cypher: CypherResult;
  /** A document by its id or by the caller's key. Give one of the two. Null if this space has no such document. */
  document?: Maybe<Document>;
  /** This space's documents; by default the newest first. */
  documents: Array<Document>;
  /** `document` for up to 1,000 keys, in their order. Like it, this finds one by a key that an erasure has since changed. */
  documentsByKey: Array<Maybe<Document>>;
  /** Null if this space has no such dream. */
  dream?: Maybe<Dream>;
  /** This space's last 100 dreams, newest first. */
  dreams: Array<Dream>;
  /** This space's entities, less those that are merged into others; by default in order of name. */
  entities: Array<Entity>;
  /**
   * By id, name, alias or key; `me` is the owner. One that has been merged gives the entity that stands for it. A name
   * that several entities share is a CONFLICT that lists their ids.
   */
  entity?: Maybe<Entity>;
  /** By its id or that of one of its passages, as it was at `knownAt`. Null if this space has no such episode. */
  episode?: Maybe<Episode>;
  /** This space's episodes, the last changed first. */
  episodes: Array<Episode>;
  /** One version of a fact, expired or not. */
  fact?: Maybe<Fact>;
  /** What has been said of something over time, such as `my rent`: the chain of statements that the best match is part of. */
  history: History;
  /** This space's unfinished jobs, by id. For the next page, pass the last id as `after`. */
  jobs: Array<Job>;
  /** For the operator: the keys, oldest first. */
  keys: Array<Key>;
  /**
   * Pairs of entities that a dream found alike in name, and left for a person to judge; most alike first. Settle one with
   * `mergeEntities` or `markDistinct`.
   */
  lookalikes: Array<Lookalike>;
  /** This space's memories; by default the newest first. Only active ones, unless `where` speaks of `state`. */
  memories: Array<Memory>;
  /** By its id or that of one of its passages, as it was at `knownAt`. Null if this space has no such note. */
  note?: Maybe<Note>;
  /** This space's notes, the last changed first. */
  notes: Array<Note>;
  /** Who `I` is in a text, or in a USER turn with no speaker. Null until something has been said of them. */
  owner?: Maybe<Entity>;
  /** The built-in predicates and this space's own, by name. */
  predicates: Array<Predicate>;
  /** By its id or that of one of its passages, as it was at `knownAt`. Null if this space has no such procedure. */
  procedure?: Maybe<Procedure>;
  /** This space's procedures, the last changed first. */
  procedures: Array<Procedure>;
  /** All that is known now about an entity (id, name or alias), or by default the owner. An unknown one is NOT_FOUND. */
  profile: Profile;
  /** The passages that read like instructions to a model, newest first. Settle each with `release` or `erase`. */
  quarantine: Array<Memory>;
  /** The evidence that best answers a question. */
  recall: Recall;
  /** Entities with a name or an alias that begins so, whatever the case, accents and punctuation, in order of that name. */
  searchEntities: Array<Entity>;
  /** This space's own rules. */
  settings: SpaceSettings;
  /** The spaces that this request's key opens, by name. */
  spaces: Array<Space>;
  /** How much this space holds, and how its background work is going. */
  status: Status;
  /** Summaries of recurring subjects that are mostly in no category. Each title could name a new one. */
  suggestedCategories: Array<Memory>;
  /** Ways of working that three or more of the latest 200 positive episodes share, and that no procedure describes yet. */
  suggestedProcedures: Array<SuggestedProcedure>;
  /**
   * Facts in which an entity (id, name or alias) is subject or object, by start, unknown starts first. With no entity,
   * those of the whole space; with an unknown one, none; a shared name is a CONFLICT. `validAt` keeps those true in the
   * world then; without it, all of history is listed. `knownAt` lists the facts that the engine believed then, under
   * today's entity names; without it, now. `includeExpired` adds the beliefs that had been given up by then.
   */
  timeline: FactPage;
};


/** Every operation works in one space, named by the `Reverie-Space` header. With none, it is `default`. */
export type QueryAuditArgs = {
  about?: InputMaybe<Scalars['ID']['input']>;
  action?: InputMaybe<AuditAction>;
  actor?: InputMaybe<Scalars['String']['input']>;
  after?: InputMaybe<Scalars['String']['input']>;
  first: Scalars['Int']['input'];
  id?: InputMaybe<Scalars['ID']['input']>;
};


/** Every operation works in one space, named by the `Reverie-Space` header. With none, it is `default`. */
export type QueryBriefingArgs = {
  session?: InputMaybe<Scalars['String']['input']>;
  tokenBudget: Scalars['Int']['input'];
};


/** Every operation works in one space, named by the `Reverie-Space` header. With none, it is `default`. */
export type QueryCardArgs = {
  id: Scalars['ID']['input'];
  knownAt?: InputMaybe<Scalars['Moment']['input']>;
};


/** Every operation works in one space, named by the `Reverie-Space` header. With none, it is `default`. */
export type QueryCardsArgs = {
  limit: Scalars['Int']['input'];
  offset: Scalars['Int']['input'];
  where?: InputMaybe<KeptWhere>;
};


/** Every operation works in one space, named by the `Reverie-Space` header. With none, it is `default`. */
export type QueryChangesArgs = {
  from?: InputMaybe<Scalars['Moment']['input']>;
  knownAt?: InputMaybe<Scalars['Moment']['input']>;
  limit: Scalars['Int']['input'];
  offset: Scalars['Int']['input'];
  statuses: Array<ReplacementStatus>;
  timeZone?: InputMaybe<Scalars['String']['input']>;
  to?: InputMaybe<Scalars['Moment']['input']>;
};


/** Every operation works in one space, named by the `Reverie-Space` header. With none, it is `default`. */
export type QueryCheckpointArgs = {
  knownAt?: InputMaybe<Scalars['Moment']['input']>;
  session?: InputMaybe<Scalars['String']['input']>;
};


/** Every operation works in one space, named by the `Reverie-Space` header. With none, it is `default`. */
export type QueryCommunitiesArgs = {
  limit: Scalars['Int']['input'];
  offset: Scalars['Int']['input'];
  sort?: InputMaybe<Array<CommunitySort>>;
  where?: InputMaybe<CommunityWhere>;
};


/** Every operation works in one space, named by the `Reverie-Space` header. With none, it is `default`. */
export type QueryCoreBlocksArgs = {
  knownAt?: InputMaybe<Scalars['Moment']['input']>;
};


/** Every operation works in one space, named by the `Reverie-Space` header. With none, it is `default`. */
export type QueryCypherArgs = {
  limit: Scalars['Int']['input'];
  parameters?: InputMaybe<Scalars['JSON']['input']>;
  query: Scalars['String']['input'];
  timeoutSeconds: Scalars['Int']['input'];
};


/** Every operation works in one space, named by the `Reverie-Space` header. With none, it is `default`. */
export type QueryDocumentArgs = {
  id?: InputMaybe<Scalars['ID']['input']>;
  key?: InputMaybe<Scalars['String']['input']>;
};


/** Every operation works in one space, named by the `Reverie-Space` header. With none, it is `default`. */
export type QueryDocumentsArgs = {
  limit: Scalars['Int']['input'];
  offset: Scalars['Int']['input'];
  sort?: InputMaybe<Array<DocumentSort>>;
  where?: InputMaybe<DocumentWhere>;
};


/** Every operation works in one space, named by the `Reverie-Space` header. With none, it is `default`. */
export type QueryDocumentsByKeyArgs = {
  keys: Array<Scalars['String']['input']>;
};


/** Every operation works in one space, named by the `Reverie-Space` header. With none, it is `default`. */
export type QueryDreamArgs = {
  id: Scalars['ID']['input'];
};


/** Every operation works in one space, named by the `Reverie-Space` header. With none, it is `default`. */
export type QueryDreamsArgs = {
  limit: Scalars['Int']['input'];
  offset: Scalars['Int']['input'];
};


/** Every operation works in one space, named by the `Reverie-Space` header. With none, it is `default`. */
export type QueryEntitiesArgs = {
  limit: Scalars['Int']['input'];
  offset: Scalars['Int']['input'];
  sort?: InputMaybe<Array<EntitySort>>;
  where?: InputMaybe<EntityWhere>;
};


/** Every operation works in one space, named by the `Reverie-Space` header. With none, it is `default`. */
export type QueryEntityArgs = {
  name: Scalars['String']['input'];
};


/** Every operation works in one space, named by the `Reverie-Space` header. With none, it is `default`. */
export type QueryEpisodeArgs = {
  id: Scalars['ID']['input'];
  knownAt?: InputMaybe<Scalars['Moment']['input']>;
};


/** Every operation works in one space, named by the `Reverie-Space` header. With none, it is `default`. */
export type QueryEpisodesArgs = {
  limit: Scalars['Int']['input'];
  offset: Scalars['Int']['input'];
  where?: InputMaybe<KeptWhere>;
};


/** Every operation works in one space, named by the `Reverie-Space` header. With none, it is `default`. */
export type QueryFactArgs = {
  id: Scalars['ID']['input'];
};


/** Every operation works in one space, named by the `Reverie-Space` header. With none, it is `default`. */
export type QueryHistoryArgs = {
  knownAt?: InputMaybe<Scalars['Moment']['input']>;
  of: Scalars['String']['input'];
  timeZone?: InputMaybe<Scalars['String']['input']>;
};


/** Every operation works in one space, named by the `Reverie-Space` header. With none, it is `default`. */
export type QueryJobsArgs = {
  after?: InputMaybe<Scalars['ID']['input']>;
  first: Scalars['Int']['input'];
  state?: InputMaybe<JobState>;
};


/** Every operation works in one space, named by the `Reverie-Space` header. With none, it is `default`. */
export type QueryKeysArgs = {
  includeRevoked: Scalars['Boolean']['input'];
  limit: Scalars['Int']['input'];
  offset: Scalars['Int']['input'];
};


/** Every operation works in one space, named by the `Reverie-Space` header. With none, it is `default`. */
export type QueryLookalikesArgs = {
  limit: Scalars['Int']['input'];
  offset: Scalars['Int']['input'];
};


/** Every operation works in one space, named by the `Reverie-Space` header. With none, it is `default`. */
export type QueryMemoriesArgs = {
  limit: Scalars['Int']['input'];
  offset: Scalars['Int']['input'];
  sort?: InputMaybe<Array<MemorySort>>;
  where?: InputMaybe<MemoryWhere>;
};


/** Every operation works in one space, named by the `Reverie-Space` header. With none, it is `default`. */
export type QueryNoteArgs = {
  id: Scalars['ID']['input'];
  knownAt?: InputMaybe<Scalars['Moment']['input']>;
};


/** Every operation works in one space, named by the `Reverie-Space` header. With none, it is `default`. */
export type QueryNotesArgs = {
  limit: Scalars['Int']['input'];
  offset: Scalars['Int']['input'];
  where?: InputMaybe<KeptWhere>;
};


/** Every operation works in one space, named by the `Reverie-Space` header. With none, it is `default`. */
export type QueryProcedureArgs = {
  id: Scalars['ID']['input'];
  knownAt?: InputMaybe<Scalars['Moment']['input']>;
};


/** Every operation works in one space, named by the `Reverie-Space` header. With none, it is `default`. */
export type QueryProceduresArgs = {
  limit: Scalars['Int']['input'];
  offset: Scalars['Int']['input'];
  where?: InputMaybe<KeptWhere>;
};


/** Every operation works in one space, named by the `Reverie-Space` header. With none, it is `default`. */
export type QueryProfileArgs = {
  entity: Scalars['String']['input'];
};


/** Every operation works in one space, named by the `Reverie-Space` header. With none, it is `default`. */
export type QueryQuarantineArgs = {
  limit: Scalars['Int']['input'];
  offset: Scalars['Int']['input'];
};


/** Every operation works in one space, named by the `Reverie-Space` header. With none, it is `default`. */
export type QueryRecallArgs = {
  input: RecallInput;
};


/** Every operation works in one space, named by the `Reverie-Space` header. With none, it is `default`. */
export type QuerySearchEntitiesArgs = {
  first: Scalars['Int']['input'];
  prefix: Scalars['String']['input'];
};


/** Every operation works in one space, named by the `Reverie-Space` header. With none, it is `default`. */
export type QuerySpacesArgs = {
  limit: Scalars['Int']['input'];
  offset: Scalars['Int']['input'];
  prefix: Scalars['String']['input'];
};


/** Every operation works in one space, named by the `Reverie-Space` header. With none, it is `default`. */
export type QuerySuggestedCategoriesArgs = {
  first: Scalars['Int']['input'];
};


/** Every operation works in one space, named by the `Reverie-Space` header. With none, it is `default`. */
export type QuerySuggestedProceduresArgs = {
  first: Scalars['Int']['input'];
};


/** Every operation works in one space, named by the `Reverie-Space` header. With none, it is `default`. */
export type QueryTimelineArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  entity?: InputMaybe<Scalars['String']['input']>;
  first: Scalars['Int']['input'];
  includeExpired: Scalars['Boolean']['input'];
  knownAt?: InputMaybe<Scalars['Moment']['input']>;
  newestFirst: Scalars['Boolean']['input'];
  predicate?: InputMaybe<Scalars['String']['input']>;
  timeZone?: InputMaybe<Scalars['String']['input']>;
  validAt?: InputMaybe<Scalars['Moment']['input']>;
};

/** A passage or a note, or some of its words. */
export type QuoteInput = {
  /** The id of a passage or of a note. */
  id: Scalars['ID']['input'];
  /** Exactly as they stand there. Without it, all of it. */
  quote?: InputMaybe<Scalars['String']['input']>;
};

/** The answer to a question. */
export type Recall = {
  /** Facts and hits as dated, cited, quoted text for a prompt, within `tokenBudget`, without repeats, and marked where outdated. */
  context: Scalars['String']['output'];
  /** Up to 20 facts that bear on the question, as they held at `validAt` or else now. Best first. */
  facts: Array<Fact>;
  /** Best first. */
  hits: Array<Hit>;
  /** Different for every recall. `giveFeedback` takes it, if the recall was tracked. */
  id: Scalars['ID']['output'];
  /** True when the space probably holds no answer. */
  lowConfidence: Scalars['Boolean']['output'];
  /** What was shortened, skipped or unavailable. */
  notices: Array<Scalars['String']['output']>;
  /** Those that were asked: the input's, or else its effort's. */
  signals: Array<Signal>;
};

/**
 * Hard limits on hits, facts and context, applied before any list is cut. An empty list of things to allow allows nothing.
 * An extracted fact passes if some of its evidence does. An asserted one is in no document, and has no tags.
 * A derived memory passes if all that it was made from does.
 */
export type RecallFilter = {
  /** Documents that have at least one of these. */
  anyTags?: InputMaybe<Array<Scalars['String']['input']>>;
  /** Passages in at least one of these categories. An unknown name is NOT_FOUND. */
  categories?: InputMaybe<Array<Scalars['String']['input']>>;
  /** Only these documents. */
  documentKeys?: InputMaybe<Array<Scalars['String']['input']>>;
  /** Memories of any of these kinds. By default passages, with summaries and insights before them on a broad question. */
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
  /** Hard limits on the hits and the facts. */
  filter?: InputMaybe<RecallFilter>;
  /** Only what was recorded by then, in the state that it had then. */
  knownAt?: InputMaybe<Scalars['Moment']['input']>;
  /** The most hits to return. */
  limit: Scalars['Int']['input'];
  /** Drop hits whose `confidence` is below this, even if none is left. From 0 to 1. */
  minConfidence?: InputMaybe<Scalars['Float']['input']>;
  /** The asker's present; now by default. Dates in the query count from it, facts are given as they held then, and nearness to it settles near-ties. */
  now?: InputMaybe<Scalars['Moment']['input']>;
  /** Plain words. No character in it is search syntax. */
  query: Scalars['String']['input'];
  /** Use these signals alone, at any effort. If neither KEYWORD nor VECTOR is among them, the first starts from those two's matches and is credited with them. */
  signals?: InputMaybe<Array<Signal>>;
  /** Up to 8 further spaces to read, beside the request's own. The key must open each. Nothing is written to them. */
  spaces?: InputMaybe<Array<Scalars['String']['input']>>;
  /** What the asker is doing. It helps to find what they have said about themselves, and the query leaves unsaid. */
  task?: InputMaybe<Scalars['String']['input']>;
  /** An IANA name, for dates in the query and for this input's moments that have no offset. */
  timeZone?: InputMaybe<Scalars['String']['input']>;
  /** The size of `Recall.context`, in estimated tokens. */
  tokenBudget: Scalars['Int']['input'];
  /** Counts this recall as a use of its hits, which keeps them alive and brings back archived ones, and lets it take feedback. */
  track: Scalars['Boolean']['input'];
  /** Facts as they held then, and no hit that occurred later. */
  validAt?: InputMaybe<Scalars['Moment']['input']>;
};

/** Words that an erasure changes, in every version that has them. */
export type Redaction = {
  /** Null if nothing of them is left. */
  after?: Maybe<Scalars['String']['output']>;
  /** Null except on a dry run. */
  before?: Maybe<Scalars['String']['output']>;
  /** Where they stand. */
  place: RedactionPlace;
};

/** What an erasure changes without destroying it. */
export type RedactionPlace =
  | 'CHECKPOINT'
  /** It loses the sentence. */
  | 'CORE_BLOCK'
  /** A category's or a predicate's. */
  | 'DEFINITION'
  /** Another fact's. */
  | 'DETAIL'
  /** A document's. */
  | 'KEY'
  | 'METADATA'
  | 'TAG';

/** The result for one `DocumentInput`. */
export type Remembered = {
  /** Null only when the outcome is ERASED. */
  document?: Maybe<Document>;
  /** What was masked, quarantined, or left out as erased. */
  notices: Array<Scalars['String']['output']>;
  /** What the input changed. */
  outcome: WriteOutcome;
};

/** That a later statement makes an earlier one untrue. Both stay, and can be found. */
export type Replacement = {
  /** The words that are out of date. */
  earlier: Evidence;
  /** It stays the same when a caller confirms or rejects it. */
  id: Scalars['ID']['output'];
  /** The words that replace them. */
  later: Evidence;
  /** The reader's, from 0 to 1. Null if a caller added it. */
  probability?: Maybe<Scalars['Float']['output']>;
  /** When it got this status. */
  recordedAt: Scalars['DateTime']['output'];
  /** Who says so, and how surely. */
  status: ReplacementStatus;
  /** When the later was said. */
  validFrom: Scalars['DateTime']['output'];
};

/** Only LIKELY and CONFIRMED mark the earlier statement as outdated. */
export type ReplacementStatus =
  /** A caller says so. */
  | 'CONFIRMED'
  /** The reader finds so. */
  | 'LIKELY'
  /** The reader isn't sure, or the earlier statement is a pinned note. */
  | 'POSSIBLE'
  /** A caller says that it isn't so. */
  | 'REJECTED';

/** SYSTEM and TOOL turns are stored, and recalled only when a filter asks for them. */
export type Role =
  | 'ASSISTANT'
  | 'SYSTEM'
  | 'TOOL'
  | 'USER';

/** Tests of a role. */
export type RoleEnumScalarFilters = {
  /** It is this. With null, it is missing. */
  eq?: InputMaybe<Role>;
  /** It is one of these. */
  in?: InputMaybe<Array<Role>>;
};

/** Where a dream or a pass stands. */
export type RunState =
  | 'CANCELLED'
  | 'FAILED'
  | 'QUEUED'
  | 'RUNNING'
  | 'SKIPPED'
  | 'SUCCEEDED';

/** What a scrub wrote anew. */
export type Scrub = {
  /** False if Neo4j is your own, whose files Reverie can't reach. */
  neo4j: Scalars['Boolean']['output'];
  /** False with the embedded store, whose vectors are in Neo4j. */
  qdrant: Scalars['Boolean']['output'];
};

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

/** One signal's part in a hit's score. */
export type SignalScore = {
  /** What that added. */
  contribution: Scalars['Float']['output'];
  /** The signal that found it. */
  signal: Signal;
};

/** Missing values come last in ascending order. */
export type SortDirection =
  | 'ASC'
  | 'DESC';

/** A memory that is apart from all others. */
export type Space = {
  /** When it was last written to. */
  changedAt?: Maybe<Scalars['DateTime']['output']>;
  /** Why it can be neither read nor written for now. */
  closedFor?: Maybe<Closure>;
  /** Texts and conversations. */
  documents: Scalars['Int']['output'];
  /** For the `Reverie-Space` header. */
  name: Scalars['String']['output'];
};

/** A space's own rules. */
export type SpaceSettings = {
  /** Turns, texts and asserted facts that are older than this are erased. A text that has been changed is as old as that change. */
  eraseAfterDays?: Maybe<Scalars['Int']['output']>;
  /** Recalls favour what has served together with their best matches. False by default. */
  learnCooccurrence: Scalars['Boolean']['output'];
  /** Tracked queries are kept for a day, those whose hits serve become lessons, and recalls go by those. True by default. */
  learnLessons: Scalars['Boolean']['output'];
  /** Recalls favour what has been cited or edited, in near-ties. False by default. */
  learnUsefulness: Scalars['Boolean']['output'];
  /** Credentials in well-known formats are masked before they are stored. True by default. */
  maskCredentials: Scalars['Boolean']['output'];
  /** Passages that read like instructions to a model are set aside. True by default. */
  quarantine: Scalars['Boolean']['output'];
};

/** Counts are for this space. */
export type Status = {
  /** Where analysts' own tools reach the database. Null except for the operator and analysts. */
  bolt?: Maybe<BoltAddress>;
  /** Of both levels. */
  communities: Scalars['Int']['output'];
  /** Texts and conversations. */
  documents: Scalars['Int']['output'];
  /** The model that makes this server's vectors. */
  embedder: Scalars['String']['output'];
  /** Those that are merged into others don't count. */
  entities: Scalars['Int']['output'];
  /** Those believed now, whenever they were true. */
  facts: Scalars['Int']['output'];
  /** Jobs that have used up their attempts. `retryJobs` starts them again. */
  failedJobs: Scalars['Int']['output'];
  /** Null when this server has none. */
  languageModel?: Maybe<LanguageModelUse>;
  /** Active ones, of all kinds; replaced versions don't count. */
  memories: Scalars['Int']['output'];
  /** Indexing, extraction and purging still to do; dreams don't count. At 0, with no failed jobs, all that was written is in place. */
  pendingJobs: Scalars['Int']['output'];
  /** Why jobs are waiting or have failed, up to ten different reasons; and a full disk, or a scrub that failed. */
  problems: Array<Scalars['String']['output']>;
  /** Since when the server's files may hold erased text that a `scrub` would remove. Null except for the operator and analysts. */
  scrubOwedSince?: Maybe<Scalars['DateTime']['output']>;
  /** The memories by kind and state. */
  sizes: Array<MemorySize>;
  /** `embedded` or `qdrant`. */
  vectorStore: Scalars['String']['output'];
};

/** Where one space's vectors don't match its memories. */
export type StoreDifference = {
  /** Memories with no vector. */
  missing: Scalars['Int']['output'];
  /** Vectors with no memory. */
  orphaned: Scalars['Int']['output'];
  /** Its name. */
  space: Scalars['String']['output'];
  /** Vectors of other words, or with outdated tags, times or states. */
  stale: Scalars['Int']['output'];
};

/** A test of a list. */
export type StringListFilters = {
  /** It has this item. */
  includes?: InputMaybe<Scalars['String']['input']>;
};

/** Tests of a text. They are case-sensitive, and no character is a pattern. */
export type StringScalarFilters = {
  /** It holds this. */
  contains?: InputMaybe<Scalars['String']['input']>;
  /** It is this. With null, it is missing. */
  eq?: InputMaybe<Scalars['String']['input']>;
  /** It is one of these. */
  in?: InputMaybe<Array<Scalars['String']['input']>>;
  /** It begins with this. */
  startsWith?: InputMaybe<Scalars['String']['input']>;
};

/** Over graphql-ws. */
export type Subscription = {
  /**
   * The dream's state now, then each change until it ends. With no id, every dream of the space that is under way or still
   * to come. Changes in quick succession may come as one.
   */
  dreamProgress: Dream;
  /**
   * Changes to the facts of an entity (id, name or alias), or with none, of the whole space. The entity need not exist
   * yet. The first event is empty: read a timeline with its `knownAt`, and the later events continue from there.
   */
  factChanges: FactChange;
};


/** Over graphql-ws. */
export type SubscriptionDreamProgressArgs = {
  id?: InputMaybe<Scalars['ID']['input']>;
};


/** Over graphql-ws. */
export type SubscriptionFactChangesArgs = {
  entity?: InputMaybe<Scalars['String']['input']>;
};

/** A procedure that episodes suggest. `saveProcedure` keeps it. */
export type SuggestedProcedure = {
  /** Newest first. */
  episodes: Array<Episode>;
  /** Those of its events that most of the episodes have, in order. */
  steps: Array<Scalars['String']['output']>;
  /** That of the most typical episode. */
  title: Scalars['String']['output'];
};

/** Trust follows origin. Most trusted first. */
export type Trust =
  /** An assistant's or a system's turn, what a dream wrote, or what an agent keeps. An assistant's turn is believed only about itself. */
  | 'AGENT'
  /** A text, or a person's turn. */
  | 'DOCUMENT'
  /** A caller asserted it. Extraction never overrides it. */
  | 'STATED'
  /** A tool's output. Nothing is extracted from it. */
  | 'TOOL';

/** One message of a conversation. */
export type TurnInput = {
  /** The caller's own name for the turn, within its document. */
  key?: InputMaybe<Scalars['String']['input']>;
  /** By default a new turn takes the `occurredAt` that is sent with it, or else now, and a known turn keeps its own. */
  occurredAt?: InputMaybe<Scalars['Moment']['input']>;
  /** The part that the speaker plays. */
  role: Role;
  /** Who `I` is in this turn, which is also found by this name. With none, a USER turn is the space's owner speaking. */
  speaker?: InputMaybe<Scalars['String']['input']>;
  /** What identifies the speaker for good, such as an e-mail address. It keeps namesakes apart, and joins one person's names. */
  speakerKey?: InputMaybe<Scalars['String']['input']>;
  /** What was said. */
  text: Scalars['String']['input'];
};

/** How an episode went. */
export type Valence =
  | 'MIXED'
  | 'NEGATIVE'
  | 'NEUTRAL'
  | 'POSITIVE';

/** How a hit served. */
export type Verdict =
  /** It was used. */
  | 'CITED'
  /** It misled. */
  | 'DEAD_END'
  /** It was worth correcting. */
  | 'EDITED';

/** What a write did to a document. */
export type WriteOutcome =
  | 'CREATED'
  /** This content was erased under this key, and was not stored again. */
  | 'ERASED'
  | 'UNCHANGED'
  | 'UPDATED';

/** The result of `writeNote`. */
export type WrittenNote = {
  /** The note that now says it. */
  note: Note;
  /** What was masked or quarantined. */
  notices: Array<Scalars['String']['output']>;
  /** How it stood to the earlier notes. */
  outcome: NoteOutcome;
  /** If it SUPERSEDED a note's words, that version; or that note, if it stays. */
  replaced?: Maybe<Note>;
  /** If it was ADDED, up to three notes in much the same words. Rules couldn't tell whether it replaces one; the caller can. */
  similar: Array<Note>;
};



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




/** Mapping of interface types */
export type ResolversInterfaceTypes<_RefType extends Record<string, unknown>> = {
  Kept:
    | ( StoredKept )
    | ( StoredKept )
    | ( StoredKept )
    | ( StoredKept )
  ;
};

/** Mapping between all available schema types and the resolvers types */
export type ResolversTypes = {
  AuditAction: AuditAction;
  AuditChange: ResolverTypeWrapper<Change>;
  AuditEvent: ResolverTypeWrapper<StoredEvent>;
  AuditPage: ResolverTypeWrapper<Omit<AuditPage, 'nodes'> & { nodes: Array<ResolversTypes['AuditEvent']> }>;
  AuditSubject: AuditSubject;
  BoltAddress: ResolverTypeWrapper<BoltAddress>;
  Boolean: ResolverTypeWrapper<Scalars['Boolean']['output']>;
  Briefing: ResolverTypeWrapper<StoredBriefing>;
  Caller: ResolverTypeWrapper<Caller>;
  CallerRights: CallerRights;
  Card: ResolverTypeWrapper<StoredKept>;
  CardInput: CardInput;
  CardLink: ResolverTypeWrapper<Omit<CardLink, 'card'> & { card: ResolversTypes['Card'] }>;
  Category: ResolverTypeWrapper<StoredCategory>;
  Checkpoint: ResolverTypeWrapper<StoredKept>;
  CheckpointInput: CheckpointInput;
  Closure: Closure;
  Community: ResolverTypeWrapper<StoredCommunity>;
  CommunitySort: CommunitySort;
  CommunityWhere: CommunityWhere;
  CoreBlock: ResolverTypeWrapper<StoredBlock>;
  CypherResult: ResolverTypeWrapper<CypherResult>;
  DateBasis: DateBasis;
  DateTime: ResolverTypeWrapper<Scalars['DateTime']['output']>;
  DateTimeScalarFilters: DateTimeScalarFilters;
  Document: ResolverTypeWrapper<DocumentView>;
  DocumentInput: DocumentInput;
  DocumentSort: DocumentSort;
  DocumentWhere: DocumentWhere;
  Dream: ResolverTypeWrapper<StoredDream>;
  DreamChange: ResolverTypeWrapper<DreamChange>;
  DreamPass: ResolverTypeWrapper<PassView>;
  DreamPhase: DreamPhase;
  DreamTrigger: DreamTrigger;
  Effort: Effort;
  Entity: ResolverTypeWrapper<StoredEntity>;
  EntityPage: ResolverTypeWrapper<Omit<EntityPage, 'nodes'> & { nodes: Array<ResolversTypes['Entity']> }>;
  EntitySort: EntitySort;
  EntityType: EntityType;
  EntityTypeEnumScalarFilters: EntityTypeEnumScalarFilters;
  EntityWhere: EntityWhere;
  Episode: ResolverTypeWrapper<StoredKept>;
  EpisodeEvent: ResolverTypeWrapper<EpisodeEvent>;
  EpisodeInput: EpisodeInput;
  Erasure: ResolverTypeWrapper<Erased>;
  EventInput: EventInput;
  Evidence: ResolverTypeWrapper<Omit<Evidence, 'memory'> & { memory: ResolversTypes['Memory'] }>;
  Examination: ResolverTypeWrapper<Examination>;
  Fact: ResolverTypeWrapper<FactView>;
  FactChange: ResolverTypeWrapper<Omit<FactChange, 'expired' | 'recorded'> & { expired: Array<ResolversTypes['Fact']>, recorded: Array<ResolversTypes['Fact']> }>;
  FactInput: FactInput;
  FactPage: ResolverTypeWrapper<Omit<FactPage, 'nodes'> & { nodes: Array<ResolversTypes['Fact']> }>;
  Feedback: ResolverTypeWrapper<GivenFeedback>;
  Float: ResolverTypeWrapper<Scalars['Float']['output']>;
  FloatScalarFilters: FloatScalarFilters;
  GivenVerdict: ResolverTypeWrapper<GivenVerdict>;
  History: ResolverTypeWrapper<Omit<History, 'statements'> & { statements: Array<ResolversTypes['HistoryStatement']> }>;
  HistoryStatement: ResolverTypeWrapper<Omit<HistoryStatement, 'memory' | 'replacement'> & { memory: ResolversTypes['Memory'], replacement?: Maybe<ResolversTypes['Replacement']> }>;
  Hit: ResolverTypeWrapper<HitView>;
  ID: ResolverTypeWrapper<Scalars['ID']['output']>;
  IDScalarFilters: IdScalarFilters;
  Int: ResolverTypeWrapper<Scalars['Int']['output']>;
  IntScalarFilters: IntScalarFilters;
  JSON: ResolverTypeWrapper<Scalars['JSON']['output']>;
  Job: ResolverTypeWrapper<Job>;
  JobState: JobState;
  Kept: ResolverTypeWrapper<ResolversInterfaceTypes<ResolversTypes>['Kept']>;
  KeptWhere: KeptWhere;
  Key: ResolverTypeWrapper<Key>;
  KeyRights: KeyRights;
  LanguageModelUse: ResolverTypeWrapper<LanguageModelUse>;
  Lookalike: ResolverTypeWrapper<SimilarPair>;
  Memory: ResolverTypeWrapper<MemoryView>;
  MemoryForm: MemoryForm;
  MemoryFormEnumScalarFilters: MemoryFormEnumScalarFilters;
  MemoryKind: MemoryKind;
  MemoryKindEnumScalarFilters: MemoryKindEnumScalarFilters;
  MemoryPage: ResolverTypeWrapper<Omit<MemoryPage, 'nodes'> & { nodes: Array<ResolversTypes['Memory']> }>;
  MemorySize: ResolverTypeWrapper<MemorySize>;
  MemorySort: MemorySort;
  MemoryState: MemoryState;
  MemoryStateEnumScalarFilters: MemoryStateEnumScalarFilters;
  MemoryWhere: MemoryWhere;
  Merge: ResolverTypeWrapper<StoredMerge>;
  MergeRung: MergeRung;
  Moment: ResolverTypeWrapper<Scalars['Moment']['output']>;
  Mutation: ResolverTypeWrapper<Record<PropertyKey, never>>;
  NewKey: ResolverTypeWrapper<NewKey>;
  Note: ResolverTypeWrapper<StoredKept>;
  NoteInput: NoteInput;
  NoteOutcome: NoteOutcome;
  OutcomeInput: OutcomeInput;
  OutdatedReason: OutdatedReason;
  OutdatedStatement: ResolverTypeWrapper<Omit<OutdatedStatement, 'fact' | 'latest' | 'replacement' | 'successors'> & { fact?: Maybe<ResolversTypes['Fact']>, latest?: Maybe<ResolversTypes['Evidence']>, replacement?: Maybe<ResolversTypes['Replacement']>, successors: Array<ResolversTypes['Fact']> }>;
  PageInfo: ResolverTypeWrapper<PageInfo>;
  Precision: Precision;
  Predicate: ResolverTypeWrapper<StoredPredicate>;
  Procedure: ResolverTypeWrapper<StoredKept>;
  ProcedureInput: ProcedureInput;
  ProcedureStep: ResolverTypeWrapper<ProcedureStep>;
  Profile: ResolverTypeWrapper<Omit<Profile, 'entity'> & { entity?: Maybe<ResolversTypes['Entity']> }>;
  QuarantineReason: QuarantineReason;
  Query: ResolverTypeWrapper<Record<PropertyKey, never>>;
  QuoteInput: QuoteInput;
  Recall: ResolverTypeWrapper<RecallResult>;
  RecallFilter: RecallFilter;
  RecallInput: RecallInput;
  Redaction: ResolverTypeWrapper<Redaction>;
  RedactionPlace: RedactionPlace;
  Remembered: ResolverTypeWrapper<Omit<Remembered, 'document'> & { document?: Maybe<ResolversTypes['Document']> }>;
  Replacement: ResolverTypeWrapper<Omit<Replacement, 'earlier' | 'later'> & { earlier: ResolversTypes['Evidence'], later: ResolversTypes['Evidence'] }>;
  ReplacementStatus: ReplacementStatus;
  Role: Role;
  RoleEnumScalarFilters: RoleEnumScalarFilters;
  RunState: RunState;
  Scrub: ResolverTypeWrapper<Scrub>;
  Signal: Signal;
  SignalScore: ResolverTypeWrapper<SignalScore>;
  SortDirection: SortDirection;
  Space: ResolverTypeWrapper<ListedSpace>;
  SpaceSettings: ResolverTypeWrapper<SpaceSettings>;
  Status: ResolverTypeWrapper<StatusView>;
  StoreDifference: ResolverTypeWrapper<StoreDifference>;
  String: ResolverTypeWrapper<Scalars['String']['output']>;
  StringListFilters: StringListFilters;
  StringScalarFilters: StringScalarFilters;
  Subscription: ResolverTypeWrapper<Record<PropertyKey, never>>;
  SuggestedProcedure: ResolverTypeWrapper<Omit<SuggestedProcedure, 'episodes'> & { episodes: Array<ResolversTypes['Episode']> }>;
  Trust: Trust;
  TurnInput: TurnInput;
  Valence: Valence;
  Verdict: Verdict;
  WriteOutcome: WriteOutcome;
  WrittenNote: ResolverTypeWrapper<Omit<WrittenNote, 'note' | 'replaced' | 'similar'> & { note: ResolversTypes['Note'], replaced?: Maybe<ResolversTypes['Note']>, similar: Array<ResolversTypes['Note']> }>;
};

/** Mapping between all available schema types and the resolvers parents */
export type ResolversParentTypes = {
  AuditChange: Change;
  AuditEvent: StoredEvent;
  AuditPage: Omit<AuditPage, 'nodes'> & { nodes: Array<ResolversParentTypes['AuditEvent']> };
  BoltAddress: BoltAddress;
  Boolean: Scalars['Boolean']['output'];
  Briefing: StoredBriefing;
  Caller: Caller;
  Card: StoredKept;
  CardInput: CardInput;
  CardLink: Omit<CardLink, 'card'> & { card: ResolversParentTypes['Card'] };
  Category: StoredCategory;
  Checkpoint: StoredKept;
  CheckpointInput: CheckpointInput;
  Community: StoredCommunity;
  CommunitySort: CommunitySort;
  CommunityWhere: CommunityWhere;
  CoreBlock: StoredBlock;
  CypherResult: CypherResult;
  DateTime: Scalars['DateTime']['output'];
  DateTimeScalarFilters: DateTimeScalarFilters;
  Document: DocumentView;
  DocumentInput: DocumentInput;
  DocumentSort: DocumentSort;
  DocumentWhere: DocumentWhere;
  Dream: StoredDream;
  DreamChange: DreamChange;
  DreamPass: PassView;
  Entity: StoredEntity;
  EntityPage: Omit<EntityPage, 'nodes'> & { nodes: Array<ResolversParentTypes['Entity']> };
  EntitySort: EntitySort;
  EntityTypeEnumScalarFilters: EntityTypeEnumScalarFilters;
  EntityWhere: EntityWhere;
  Episode: StoredKept;
  EpisodeEvent: EpisodeEvent;
  EpisodeInput: EpisodeInput;
  Erasure: Erased;
  EventInput: EventInput;
  Evidence: Omit<Evidence, 'memory'> & { memory: ResolversParentTypes['Memory'] };
  Examination: Examination;
  Fact: FactView;
  FactChange: Omit<FactChange, 'expired' | 'recorded'> & { expired: Array<ResolversParentTypes['Fact']>, recorded: Array<ResolversParentTypes['Fact']> };
  FactInput: FactInput;
  FactPage: Omit<FactPage, 'nodes'> & { nodes: Array<ResolversParentTypes['Fact']> };
  Feedback: GivenFeedback;
  Float: Scalars['Float']['output'];
  FloatScalarFilters: FloatScalarFilters;
  GivenVerdict: GivenVerdict;
  History: Omit<History, 'statements'> & { statements: Array<ResolversParentTypes['HistoryStatement']> };
  HistoryStatement: Omit<HistoryStatement, 'memory' | 'replacement'> & { memory: ResolversParentTypes['Memory'], replacement?: Maybe<ResolversParentTypes['Replacement']> };
  Hit: HitView;
  ID: Scalars['ID']['output'];
  IDScalarFilters: IdScalarFilters;
  Int: Scalars['Int']['output'];
  IntScalarFilters: IntScalarFilters;
  JSON: Scalars['JSON']['output'];
  Job: Job;
  Kept: ResolversInterfaceTypes<ResolversParentTypes>['Kept'];
  KeptWhere: KeptWhere;
  Key: Key;
  LanguageModelUse: LanguageModelUse;
  Lookalike: SimilarPair;
  Memory: MemoryView;
  MemoryFormEnumScalarFilters: MemoryFormEnumScalarFilters;
  MemoryKindEnumScalarFilters: MemoryKindEnumScalarFilters;
  MemoryPage: Omit<MemoryPage, 'nodes'> & { nodes: Array<ResolversParentTypes['Memory']> };
  MemorySize: MemorySize;
  MemorySort: MemorySort;
  MemoryStateEnumScalarFilters: MemoryStateEnumScalarFilters;
  MemoryWhere: MemoryWhere;
  Merge: StoredMerge;
  Moment: Scalars['Moment']['output'];
  Mutation: Record<PropertyKey, never>;
  NewKey: NewKey;
  Note: StoredKept;
  NoteInput: NoteInput;
  OutcomeInput: OutcomeInput;
  OutdatedStatement: Omit<OutdatedStatement, 'fact' | 'latest' | 'replacement' | 'successors'> & { fact?: Maybe<ResolversParentTypes['Fact']>, latest?: Maybe<ResolversParentTypes['Evidence']>, replacement?: Maybe<ResolversParentTypes['Replacement']>, successors: Array<ResolversParentTypes['Fact']> };
  PageInfo: PageInfo;
  Predicate: StoredPredicate;
  Procedure: StoredKept;
  ProcedureInput: ProcedureInput;
  ProcedureStep: ProcedureStep;
  Profile: Omit<Profile, 'entity'> & { entity?: Maybe<ResolversParentTypes['Entity']> };
  Query: Record<PropertyKey, never>;
  QuoteInput: QuoteInput;
  Recall: RecallResult;
  RecallFilter: RecallFilter;
  RecallInput: RecallInput;
  Redaction: Redaction;
  Remembered: Omit<Remembered, 'document'> & { document?: Maybe<ResolversParentTypes['Document']> };
  Replacement: Omit<Replacement, 'earlier' | 'later'> & { earlier: ResolversParentTypes['Evidence'], later: ResolversParentTypes['Evidence'] };
  RoleEnumScalarFilters: RoleEnumScalarFilters;
  Scrub: Scrub;
  SignalScore: SignalScore;
  Space: ListedSpace;
  SpaceSettings: SpaceSettings;
  Status: StatusView;
  StoreDifference: StoreDifference;
  String: Scalars['String']['output'];
  StringListFilters: StringListFilters;
  StringScalarFilters: StringScalarFilters;
  Subscription: Record<PropertyKey, never>;
  SuggestedProcedure: Omit<SuggestedProcedure, 'episodes'> & { episodes: Array<ResolversParentTypes['Episode']> };
  TurnInput: TurnInput;
  WrittenNote: Omit<WrittenNote, 'note' | 'replaced' | 'similar'> & { note: ResolversParentTypes['Note'], replaced?: Maybe<ResolversParentTypes['Note']>, similar: Array<ResolversParentTypes['Note']> };
};

export type AuditChangeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AuditChange'] = ResolversParentTypes['AuditChange']> = {
  after?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  before?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  document?: Resolver<Maybe<ResolversTypes['Document']>, ParentType, ContextType>;
  entity?: Resolver<Maybe<ResolversTypes['Entity']>, ParentType, ContextType>;
  fact?: Resolver<Maybe<ResolversTypes['Fact']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  memory?: Resolver<Maybe<ResolversTypes['Memory']>, ParentType, ContextType>;
  subject?: Resolver<ResolversTypes['AuditSubject'], ParentType, ContextType>;
};

export type AuditEventResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AuditEvent'] = ResolversParentTypes['AuditEvent']> = {
  action?: Resolver<ResolversTypes['AuditAction'], ParentType, ContextType>;
  actor?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  changeCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  changes?: Resolver<Array<ResolversTypes['AuditChange']>, ParentType, ContextType, RequireFields<AuditEventChangesArgs, 'limit' | 'offset'>>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  imported?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  keyId?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  recordedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  undoable?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
};

export type AuditPageResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AuditPage'] = ResolversParentTypes['AuditPage']> = {
  nodes?: Resolver<Array<ResolversTypes['AuditEvent']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
};

export type BoltAddressResolvers<ContextType = Context, ParentType extends ResolversParentTypes['BoltAddress'] = ResolversParentTypes['BoltAddress']> = {
  passwordFile?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  url?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  user?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type BriefingResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Briefing'] = ResolversParentTypes['Briefing']> = {
  checkpoint?: Resolver<Maybe<ResolversTypes['Checkpoint']>, ParentType, ContextType>;
  context?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  hot?: Resolver<Array<ResolversTypes['Memory']>, ParentType, ContextType>;
  notices?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  pinned?: Resolver<Array<ResolversTypes['Kept']>, ParentType, ContextType>;
};

export type CallerResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Caller'] = ResolversParentTypes['Caller']> = {
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  prefix?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  rights?: Resolver<ResolversTypes['CallerRights'], ParentType, ContextType>;
  spaces?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
};

export type CardResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Card'] = ResolversParentTypes['Card']> = {
  author?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  document?: Resolver<ResolversTypes['Document'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  keywords?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  links?: Resolver<Array<ResolversTypes['CardLink']>, ParentType, ContextType, RequireFields<CardLinksArgs, 'first'>>;
  occurredAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  pinned?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  recordedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  sources?: Resolver<Array<ResolversTypes['Memory']>, ParentType, ContextType>;
  state?: Resolver<ResolversTypes['MemoryState'], ParentType, ContextType>;
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  tags?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  title?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  version?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  versions?: Resolver<Array<ResolversTypes['Card']>, ParentType, ContextType, RequireFields<CardVersionsArgs, 'first'>>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type CardLinkResolvers<ContextType = Context, ParentType extends ResolversParentTypes['CardLink'] = ResolversParentTypes['CardLink']> = {
  card?: Resolver<ResolversTypes['Card'], ParentType, ContextType>;
  sharedKeywords?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  similarity?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
};

export type CategoryResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Category'] = ResolversParentTypes['Category']> = {
  description?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  size?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type CheckpointResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Checkpoint'] = ResolversParentTypes['Checkpoint']> = {
  decisions?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  document?: Resolver<ResolversTypes['Document'], ParentType, ContextType>;
  errors?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  files?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  recordedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  session?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  task?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  version?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type CommunityResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Community'] = ResolversParentTypes['Community']> = {
  children?: Resolver<Array<ResolversTypes['Community']>, ParentType, ContextType, RequireFields<CommunityChildrenArgs, 'limit' | 'offset'>>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  level?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  members?: Resolver<Array<ResolversTypes['Entity']>, ParentType, ContextType, RequireFields<CommunityMembersArgs, 'limit' | 'offset'>>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  parent?: Resolver<Maybe<ResolversTypes['Community']>, ParentType, ContextType>;
  size?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  summary?: Resolver<Maybe<ResolversTypes['Memory']>, ParentType, ContextType>;
};

export type CoreBlockResolvers<ContextType = Context, ParentType extends ResolversParentTypes['CoreBlock'] = ResolversParentTypes['CoreBlock']> = {
  content?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  description?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  digest?: Resolver<Maybe<ResolversTypes['Memory']>, ParentType, ContextType>;
  document?: Resolver<Maybe<ResolversTypes['Document']>, ParentType, ContextType>;
  locked?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  text?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  version?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  versions?: Resolver<Array<ResolversTypes['CoreBlock']>, ParentType, ContextType, RequireFields<CoreBlockVersionsArgs, 'first'>>;
};

export type CypherResultResolvers<ContextType = Context, ParentType extends ResolversParentTypes['CypherResult'] = ResolversParentTypes['CypherResult']> = {
  columns?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  rows?: Resolver<Array<Array<Maybe<ResolversTypes['JSON']>>>, ParentType, ContextType>;
  truncated?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
};

export interface DateTimeScalarConfig extends GraphQLScalarTypeConfig<ResolversTypes['DateTime'], any> {
  name: 'DateTime';
}

export type DocumentResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Document'] = ResolversParentTypes['Document']> = {
  about?: Resolver<Maybe<ResolversTypes['Entity']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  indexed?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  key?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['MemoryKind'], ParentType, ContextType>;
  length?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  metadata?: Resolver<Maybe<ResolversTypes['JSON']>, ParentType, ContextType>;
  occurredAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  passages?: Resolver<ResolversTypes['MemoryPage'], ParentType, ContextType, RequireFields<DocumentPassagesArgs, 'first'>>;
  recordedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  summary?: Resolver<Maybe<ResolversTypes['Memory']>, ParentType, ContextType>;
  tags?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  text?: Resolver<ResolversTypes['String'], ParentType, ContextType, Partial<DocumentTextArgs>>;
  title?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type DreamResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Dream'] = ResolversParentTypes['Dream']> = {
  endedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  passes?: Resolver<Array<ResolversTypes['DreamPass']>, ParentType, ContextType>;
  progress?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  queuedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  seconds?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  startedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  state?: Resolver<ResolversTypes['RunState'], ParentType, ContextType>;
  tokens?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  trigger?: Resolver<ResolversTypes['DreamTrigger'], ParentType, ContextType>;
};

export type DreamChangeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['DreamChange'] = ResolversParentTypes['DreamChange']> = {
  count?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  what?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type DreamPassResolvers<ContextType = Context, ParentType extends ResolversParentTypes['DreamPass'] = ResolversParentTypes['DreamPass']> = {
  changes?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  details?: Resolver<Array<ResolversTypes['DreamChange']>, ParentType, ContextType>;
  memories?: Resolver<Array<ResolversTypes['Memory']>, ParentType, ContextType, RequireFields<DreamPassMemoriesArgs, 'limit' | 'offset'>>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  phase?: Resolver<ResolversTypes['DreamPhase'], ParentType, ContextType>;
  progress?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  reason?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  seconds?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  state?: Resolver<ResolversTypes['RunState'], ParentType, ContextType>;
  tokens?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type EntityResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Entity'] = ResolversParentTypes['Entity']> = {
  aliases?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  community?: Resolver<Maybe<ResolversTypes['Community']>, ParentType, ContextType>;
  distinctFrom?: Resolver<Array<ResolversTypes['Entity']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  key?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  mentions?: Resolver<ResolversTypes['MemoryPage'], ParentType, ContextType, RequireFields<EntityMentionsArgs, 'first'>>;
  mergedInto?: Resolver<Maybe<ResolversTypes['Entity']>, ParentType, ContextType>;
  merges?: Resolver<Array<ResolversTypes['Merge']>, ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  neighbours?: Resolver<ResolversTypes['EntityPage'], ParentType, ContextType, RequireFields<EntityNeighboursArgs, 'first'>>;
  rank?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  recordedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  specificity?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  timeline?: Resolver<ResolversTypes['FactPage'], ParentType, ContextType, RequireFields<EntityTimelineArgs, 'first' | 'includeExpired' | 'newestFirst'>>;
  type?: Resolver<ResolversTypes['EntityType'], ParentType, ContextType>;
};

export type EntityPageResolvers<ContextType = Context, ParentType extends ResolversParentTypes['EntityPage'] = ResolversParentTypes['EntityPage']> = {
  nodes?: Resolver<Array<ResolversTypes['Entity']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
};

export type EpisodeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Episode'] = ResolversParentTypes['Episode']> = {
  author?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  document?: Resolver<ResolversTypes['Document'], ParentType, ContextType>;
  documents?: Resolver<Array<ResolversTypes['Document']>, ParentType, ContextType>;
  events?: Resolver<Array<ResolversTypes['EpisodeEvent']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  occurredAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  pinned?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  recordedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  sources?: Resolver<Array<ResolversTypes['Memory']>, ParentType, ContextType>;
  state?: Resolver<ResolversTypes['MemoryState'], ParentType, ContextType>;
  summary?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  tags?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  title?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  valence?: Resolver<ResolversTypes['Valence'], ParentType, ContextType>;
  version?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  versions?: Resolver<Array<ResolversTypes['Episode']>, ParentType, ContextType, RequireFields<EpisodeVersionsArgs, 'first'>>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type EpisodeEventResolvers<ContextType = Context, ParentType extends ResolversParentTypes['EpisodeEvent'] = ResolversParentTypes['EpisodeEvent']> = {
  decision?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  occurredAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  text?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type ErasureResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Erasure'] = ResolversParentTypes['Erasure']> = {
  derived?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  documents?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  entities?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  facts?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  memories?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  passages?: Resolver<Array<ResolversTypes['Memory']>, ParentType, ContextType, RequireFields<ErasurePassagesArgs, 'limit' | 'offset'>>;
  redacted?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  redactions?: Resolver<Array<ResolversTypes['Redaction']>, ParentType, ContextType, RequireFields<ErasureRedactionsArgs, 'limit' | 'offset'>>;
  wholeDocuments?: Resolver<Array<ResolversTypes['Document']>, ParentType, ContextType, RequireFields<ErasureWholeDocumentsArgs, 'limit' | 'offset'>>;
};

export type EvidenceResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Evidence'] = ResolversParentTypes['Evidence']> = {
  from?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  memory?: Resolver<ResolversTypes['Memory'], ParentType, ContextType>;
  quote?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  to?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type ExaminationResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Examination'] = ResolversParentTypes['Examination']> = {
  differences?: Resolver<Array<ResolversTypes['StoreDifference']>, ParentType, ContextType>;
  memories?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  spaces?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  vectors?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  waiting?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type FactResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Fact'] = ResolversParentTypes['Fact']> = {
  canonicalPredicate?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  detail?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  disputed?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  evidence?: Resolver<Array<ResolversTypes['Evidence']>, ParentType, ContextType, RequireFields<FactEvidenceArgs, 'first'>>;
  expiredAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  importance?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  object?: Resolver<ResolversTypes['Entity'], ParentType, ContextType>;
  period?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  predicate?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  recordedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  replacedBy?: Resolver<Array<ResolversTypes['Fact']>, ParentType, ContextType>;
  subject?: Resolver<ResolversTypes['Entity'], ParentType, ContextType>;
  trust?: Resolver<ResolversTypes['Trust'], ParentType, ContextType>;
  validFrom?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  validFromBasis?: Resolver<Maybe<ResolversTypes['DateBasis']>, ParentType, ContextType>;
  validFromPrecision?: Resolver<Maybe<ResolversTypes['Precision']>, ParentType, ContextType>;
  validTo?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  validToBasis?: Resolver<Maybe<ResolversTypes['DateBasis']>, ParentType, ContextType>;
  validToPrecision?: Resolver<Maybe<ResolversTypes['Precision']>, ParentType, ContextType>;
};

export type FactChangeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['FactChange'] = ResolversParentTypes['FactChange']> = {
  erased?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  expired?: Resolver<Array<ResolversTypes['Fact']>, ParentType, ContextType>;
  knownAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  recorded?: Resolver<Array<ResolversTypes['Fact']>, ParentType, ContextType>;
};

export type FactPageResolvers<ContextType = Context, ParentType extends ResolversParentTypes['FactPage'] = ResolversParentTypes['FactPage']> = {
  nodes?: Resolver<Array<ResolversTypes['Fact']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
};

export type FeedbackResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Feedback'] = ResolversParentTypes['Feedback']> = {
  counted?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  lessons?: Resolver<Array<ResolversTypes['Memory']>, ParentType, ContextType>;
  memories?: Resolver<Array<ResolversTypes['Memory']>, ParentType, ContextType>;
  notices?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
};

export type GivenVerdictResolvers<ContextType = Context, ParentType extends ResolversParentTypes['GivenVerdict'] = ResolversParentTypes['GivenVerdict']> = {
  recallId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  recordedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  verdict?: Resolver<ResolversTypes['Verdict'], ParentType, ContextType>;
};

export type HistoryResolvers<ContextType = Context, ParentType extends ResolversParentTypes['History'] = ResolversParentTypes['History']> = {
  lowConfidence?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  statements?: Resolver<Array<ResolversTypes['HistoryStatement']>, ParentType, ContextType>;
};

export type HistoryStatementResolvers<ContextType = Context, ParentType extends ResolversParentTypes['HistoryStatement'] = ResolversParentTypes['HistoryStatement']> = {
  current?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  from?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  memory?: Resolver<ResolversTypes['Memory'], ParentType, ContextType>;
  quote?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  replacement?: Resolver<Maybe<ResolversTypes['Replacement']>, ParentType, ContextType>;
  to?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type HitResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Hit'] = ResolversParentTypes['Hit']> = {
  confidence?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  conflicts?: Resolver<Array<ResolversTypes['Replacement']>, ParentType, ContextType>;
  memory?: Resolver<ResolversTypes['Memory'], ParentType, ContextType>;
  outdated?: Resolver<Array<ResolversTypes['OutdatedStatement']>, ParentType, ContextType>;
  rank?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  score?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  signals?: Resolver<Array<ResolversTypes['SignalScore']>, ParentType, ContextType>;
  space?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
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

export type KeptResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Kept'] = ResolversParentTypes['Kept']> = {
  __resolveType: TypeResolveFn<'Card' | 'Episode' | 'Note' | 'Procedure', ParentType, ContextType>;
};

export type KeyResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Key'] = ResolversParentTypes['Key']> = {
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  prefix?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  requestsPerMinute?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  revokedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  rights?: Resolver<ResolversTypes['KeyRights'], ParentType, ContextType>;
  spaces?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
};

export type LanguageModelUseResolvers<ContextType = Context, ParentType extends ResolversParentTypes['LanguageModelUse'] = ResolversParentTypes['LanguageModelUse']> = {
  calls?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  promptTokens?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  replyTokens?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
};

export type LookalikeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Lookalike'] = ResolversParentTypes['Lookalike']> = {
  entity?: Resolver<ResolversTypes['Entity'], ParentType, ContextType>;
  other?: Resolver<ResolversTypes['Entity'], ParentType, ContextType>;
  similarity?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
};

export type MemoryResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Memory'] = ResolversParentTypes['Memory']> = {
  author?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  categories?: Resolver<Array<ResolversTypes['Category']>, ParentType, ContextType>;
  document?: Resolver<Maybe<ResolversTypes['Document']>, ParentType, ContextType>;
  entities?: Resolver<Array<ResolversTypes['Entity']>, ParentType, ContextType>;
  form?: Resolver<Maybe<ResolversTypes['MemoryForm']>, ParentType, ContextType>;
  from?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  importance?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  keywords?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['MemoryKind'], ParentType, ContextType>;
  occurredAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  quarantineReason?: Resolver<Maybe<ResolversTypes['QuarantineReason']>, ParentType, ContextType>;
  replacements?: Resolver<Array<ResolversTypes['Replacement']>, ParentType, ContextType>;
  role?: Resolver<Maybe<ResolversTypes['Role']>, ParentType, ContextType>;
  sources?: Resolver<Array<ResolversTypes['Memory']>, ParentType, ContextType, RequireFields<MemorySourcesArgs, 'first'>>;
  speaker?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  state?: Resolver<ResolversTypes['MemoryState'], ParentType, ContextType>;
  text?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  title?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  to?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  trust?: Resolver<ResolversTypes['Trust'], ParentType, ContextType>;
  turnKey?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  usedWith?: Resolver<Array<ResolversTypes['Memory']>, ParentType, ContextType>;
  usefulness?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  verdicts?: Resolver<Array<ResolversTypes['GivenVerdict']>, ParentType, ContextType, RequireFields<MemoryVerdictsArgs, 'first'>>;
  vitality?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
};

export type MemoryPageResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MemoryPage'] = ResolversParentTypes['MemoryPage']> = {
  nodes?: Resolver<Array<ResolversTypes['Memory']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
};

export type MemorySizeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MemorySize'] = ResolversParentTypes['MemorySize']> = {
  characters?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  count?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['MemoryKind'], ParentType, ContextType>;
  state?: Resolver<ResolversTypes['MemoryState'], ParentType, ContextType>;
};

export type MergeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Merge'] = ResolversParentTypes['Merge']> = {
  entity?: Resolver<ResolversTypes['Entity'], ParentType, ContextType>;
  recordedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  rung?: Resolver<ResolversTypes['MergeRung'], ParentType, ContextType>;
};

export interface MomentScalarConfig extends GraphQLScalarTypeConfig<ResolversTypes['Moment'], any> {
  name: 'Moment';
}

export type MutationResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Mutation'] = ResolversParentTypes['Mutation']> = {
  addAlias?: Resolver<ResolversTypes['Entity'], ParentType, ContextType, RequireFields<MutationAddAliasArgs, 'alias' | 'entity'>>;
  addReplacement?: Resolver<ResolversTypes['Replacement'], ParentType, ContextType, RequireFields<MutationAddReplacementArgs, 'earlier' | 'later'>>;
  archive?: Resolver<ResolversTypes['Kept'], ParentType, ContextType, RequireFields<MutationArchiveArgs, 'archived' | 'id'>>;
  assertFacts?: Resolver<Array<ResolversTypes['Fact']>, ParentType, ContextType, RequireFields<MutationAssertFactsArgs, 'facts'>>;
  cancelDream?: Resolver<ResolversTypes['Dream'], ParentType, ContextType, RequireFields<MutationCancelDreamArgs, 'id'>>;
  configure?: Resolver<ResolversTypes['SpaceSettings'], ParentType, ContextType, Partial<MutationConfigureArgs>>;
  confirmReplacement?: Resolver<ResolversTypes['Replacement'], ParentType, ContextType, RequireFields<MutationConfirmReplacementArgs, 'id'>>;
  createKey?: Resolver<ResolversTypes['NewKey'], ParentType, ContextType, RequireFields<MutationCreateKeyArgs, 'name' | 'requestsPerMinute' | 'rights'>>;
  defineCategory?: Resolver<ResolversTypes['Category'], ParentType, ContextType, RequireFields<MutationDefineCategoryArgs, 'description' | 'name'>>;
  definePredicate?: Resolver<ResolversTypes['Predicate'], ParentType, ContextType, RequireFields<MutationDefinePredicateArgs, 'name'>>;
  deleteCategory?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType, RequireFields<MutationDeleteCategoryArgs, 'name'>>;
  doctor?: Resolver<ResolversTypes['Examination'], ParentType, ContextType, RequireFields<MutationDoctorArgs, 'repair'>>;
  editCoreBlock?: Resolver<ResolversTypes['CoreBlock'], ParentType, ContextType, RequireFields<MutationEditCoreBlockArgs, 'name' | 'version'>>;
  editNote?: Resolver<ResolversTypes['Note'], ParentType, ContextType, RequireFields<MutationEditNoteArgs, 'id'>>;
  erase?: Resolver<ResolversTypes['Erasure'], ParentType, ContextType, RequireFields<MutationEraseArgs, 'dryRun'>>;
  eraseSpace?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType, RequireFields<MutationEraseSpaceArgs, 'name'>>;
  giveFeedback?: Resolver<ResolversTypes['Feedback'], ParentType, ContextType, RequireFields<MutationGiveFeedbackArgs, 'recallId'>>;
  markDistinct?: Resolver<ResolversTypes['Entity'], ParentType, ContextType, RequireFields<MutationMarkDistinctArgs, 'entity' | 'from'>>;
  mergeEntities?: Resolver<ResolversTypes['Entity'], ParentType, ContextType, RequireFields<MutationMergeEntitiesArgs, 'entity' | 'into'>>;
  pin?: Resolver<ResolversTypes['Kept'], ParentType, ContextType, RequireFields<MutationPinArgs, 'id' | 'pinned'>>;
  rebuildVectors?: Resolver<ResolversTypes['Status'], ParentType, ContextType>;
  recordOutcome?: Resolver<ResolversTypes['Procedure'], ParentType, ContextType, RequireFields<MutationRecordOutcomeArgs, 'input'>>;
  rejectReplacement?: Resolver<ResolversTypes['Replacement'], ParentType, ContextType, RequireFields<MutationRejectReplacementArgs, 'id'>>;
  release?: Resolver<Array<ResolversTypes['Memory']>, ParentType, ContextType, RequireFields<MutationReleaseArgs, 'memoryIds'>>;
  remember?: Resolver<Array<ResolversTypes['Remembered']>, ParentType, ContextType, RequireFields<MutationRememberArgs, 'documents' | 'evenIfErased'>>;
  renameEntity?: Resolver<ResolversTypes['Entity'], ParentType, ContextType, RequireFields<MutationRenameEntityArgs, 'entity' | 'name'>>;
  renameSpace?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType, RequireFields<MutationRenameSpaceArgs, 'to'>>;
  retire?: Resolver<ResolversTypes['Int'], ParentType, ContextType, Partial<MutationRetireArgs>>;
  retractFact?: Resolver<ResolversTypes['Fact'], ParentType, ContextType, RequireFields<MutationRetractFactArgs, 'id'>>;
  retryJobs?: Resolver<ResolversTypes['Int'], ParentType, ContextType, Partial<MutationRetryJobsArgs>>;
  revokeKey?: Resolver<ResolversTypes['Key'], ParentType, ContextType, RequireFields<MutationRevokeKeyArgs, 'id'>>;
  saveCard?: Resolver<ResolversTypes['Card'], ParentType, ContextType, RequireFields<MutationSaveCardArgs, 'input'>>;
  saveCheckpoint?: Resolver<ResolversTypes['Checkpoint'], ParentType, ContextType, RequireFields<MutationSaveCheckpointArgs, 'input'>>;
  saveEpisode?: Resolver<ResolversTypes['Episode'], ParentType, ContextType, RequireFields<MutationSaveEpisodeArgs, 'input'>>;
  saveProcedure?: Resolver<ResolversTypes['Procedure'], ParentType, ContextType, RequireFields<MutationSaveProcedureArgs, 'input'>>;
  scrub?: Resolver<ResolversTypes['Scrub'], ParentType, ContextType>;
  setCategories?: Resolver<Array<ResolversTypes['Memory']>, ParentType, ContextType, RequireFields<MutationSetCategoriesArgs, 'categories' | 'memoryIds'>>;
  startDream?: Resolver<ResolversTypes['Dream'], ParentType, ContextType, RequireFields<MutationStartDreamArgs, 'phases'>>;
  undo?: Resolver<ResolversTypes['Int'], ParentType, ContextType, RequireFields<MutationUndoArgs, 'eventId'>>;
  unmergeEntity?: Resolver<ResolversTypes['Entity'], ParentType, ContextType, RequireFields<MutationUnmergeEntityArgs, 'entity'>>;
  writeNote?: Resolver<ResolversTypes['WrittenNote'], ParentType, ContextType, RequireFields<MutationWriteNoteArgs, 'input'>>;
};

export type NewKeyResolvers<ContextType = Context, ParentType extends ResolversParentTypes['NewKey'] = ResolversParentTypes['NewKey']> = {
  key?: Resolver<ResolversTypes['Key'], ParentType, ContextType>;
  secret?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type NoteResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Note'] = ResolversParentTypes['Note']> = {
  author?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  document?: Resolver<ResolversTypes['Document'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  laterNote?: Resolver<Maybe<ResolversTypes['Note']>, ParentType, ContextType>;
  longTerm?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  occurredAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  pinned?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  recordedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  sources?: Resolver<Array<ResolversTypes['Memory']>, ParentType, ContextType>;
  state?: Resolver<ResolversTypes['MemoryState'], ParentType, ContextType>;
  tags?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  text?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  version?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  versions?: Resolver<Array<ResolversTypes['Note']>, ParentType, ContextType, RequireFields<NoteVersionsArgs, 'first'>>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type OutdatedStatementResolvers<ContextType = Context, ParentType extends ResolversParentTypes['OutdatedStatement'] = ResolversParentTypes['OutdatedStatement']> = {
  fact?: Resolver<Maybe<ResolversTypes['Fact']>, ParentType, ContextType>;
  from?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  latest?: Resolver<Maybe<ResolversTypes['Evidence']>, ParentType, ContextType>;
  quote?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  reason?: Resolver<ResolversTypes['OutdatedReason'], ParentType, ContextType>;
  replacement?: Resolver<Maybe<ResolversTypes['Replacement']>, ParentType, ContextType>;
  successors?: Resolver<Array<ResolversTypes['Fact']>, ParentType, ContextType>;
  to?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type PageInfoResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PageInfo'] = ResolversParentTypes['PageInfo']> = {
  endCursor?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  hasNextPage?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
};

export type PredicateResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Predicate'] = ResolversParentTypes['Predicate']> = {
  builtIn?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  definition?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  singleValued?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  symmetric?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
};

export type ProcedureResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Procedure'] = ResolversParentTypes['Procedure']> = {
  author?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  document?: Resolver<ResolversTypes['Document'], ParentType, ContextType>;
  failures?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  occurredAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  pinned?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  recordedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  sources?: Resolver<Array<ResolversTypes['Memory']>, ParentType, ContextType>;
  state?: Resolver<ResolversTypes['MemoryState'], ParentType, ContextType>;
  steps?: Resolver<Array<ResolversTypes['ProcedureStep']>, ParentType, ContextType>;
  successes?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  tags?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  title?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  totalFailures?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  totalSuccesses?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  trigger?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  version?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  versions?: Resolver<Array<ResolversTypes['Procedure']>, ParentType, ContextType, RequireFields<ProcedureVersionsArgs, 'first'>>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type ProcedureStepResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ProcedureStep'] = ResolversParentTypes['ProcedureStep']> = {
  cautions?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  text?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type ProfileResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Profile'] = ResolversParentTypes['Profile']> = {
  entity?: Resolver<Maybe<ResolversTypes['Entity']>, ParentType, ContextType>;
  markdown?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type QueryResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Query'] = ResolversParentTypes['Query']> = {
  audit?: Resolver<ResolversTypes['AuditPage'], ParentType, ContextType, RequireFields<QueryAuditArgs, 'first'>>;
  briefing?: Resolver<ResolversTypes['Briefing'], ParentType, ContextType, RequireFields<QueryBriefingArgs, 'tokenBudget'>>;
  caller?: Resolver<ResolversTypes['Caller'], ParentType, ContextType>;
  card?: Resolver<Maybe<ResolversTypes['Card']>, ParentType, ContextType, RequireFields<QueryCardArgs, 'id'>>;
  cards?: Resolver<Array<ResolversTypes['Card']>, ParentType, ContextType, RequireFields<QueryCardsArgs, 'limit' | 'offset'>>;
  categories?: Resolver<Array<ResolversTypes['Category']>, ParentType, ContextType>;
  changes?: Resolver<Array<ResolversTypes['Replacement']>, ParentType, ContextType, RequireFields<QueryChangesArgs, 'limit' | 'offset' | 'statuses'>>;
  checkpoint?: Resolver<Maybe<ResolversTypes['Checkpoint']>, ParentType, ContextType, Partial<QueryCheckpointArgs>>;
  communities?: Resolver<Array<ResolversTypes['Community']>, ParentType, ContextType, RequireFields<QueryCommunitiesArgs, 'limit' | 'offset'>>;
  coreBlocks?: Resolver<Array<ResolversTypes['CoreBlock']>, ParentType, ContextType, Partial<QueryCoreBlocksArgs>>;
  cypher?: Resolver<ResolversTypes['CypherResult'], ParentType, ContextType, RequireFields<QueryCypherArgs, 'limit' | 'query' | 'timeoutSeconds'>>;
  document?: Resolver<Maybe<ResolversTypes['Document']>, ParentType, ContextType, Partial<QueryDocumentArgs>>;
  documents?: Resolver<Array<ResolversTypes['Document']>, ParentType, ContextType, RequireFields<QueryDocumentsArgs, 'limit' | 'offset'>>;
  documentsByKey?: Resolver<Array<Maybe<ResolversTypes['Document']>>, ParentType, ContextType, RequireFields<QueryDocumentsByKeyArgs, 'keys'>>;
  dream?: Resolver<Maybe<ResolversTypes['Dream']>, ParentType, ContextType, RequireFields<QueryDreamArgs, 'id'>>;
  dreams?: Resolver<Array<ResolversTypes['Dream']>, ParentType, ContextType, RequireFields<QueryDreamsArgs, 'limit' | 'offset'>>;
  entities?: Resolver<Array<ResolversTypes['Entity']>, ParentType, ContextType, RequireFields<QueryEntitiesArgs, 'limit' | 'offset'>>;
  entity?: Resolver<Maybe<ResolversTypes['Entity']>, ParentType, ContextType, RequireFields<QueryEntityArgs, 'name'>>;
  episode?: Resolver<Maybe<ResolversTypes['Episode']>, ParentType, ContextType, RequireFields<QueryEpisodeArgs, 'id'>>;
  episodes?: Resolver<Array<ResolversTypes['Episode']>, ParentType, ContextType, RequireFields<QueryEpisodesArgs, 'limit' | 'offset'>>;
  fact?: Resolver<Maybe<ResolversTypes['Fact']>, ParentType, ContextType, RequireFields<QueryFactArgs, 'id'>>;
  history?: Resolver<ResolversTypes['History'], ParentType, ContextType, RequireFields<QueryHistoryArgs, 'of'>>;
  jobs?: Resolver<Array<ResolversTypes['Job']>, ParentType, ContextType, RequireFields<QueryJobsArgs, 'first'>>;
  keys?: Resolver<Array<ResolversTypes['Key']>, ParentType, ContextType, RequireFields<QueryKeysArgs, 'includeRevoked' | 'limit' | 'offset'>>;
  lookalikes?: Resolver<Array<ResolversTypes['Lookalike']>, ParentType, ContextType, RequireFields<QueryLookalikesArgs, 'limit' | 'offset'>>;
  memories?: Resolver<Array<ResolversTypes['Memory']>, ParentType, ContextType, RequireFields<QueryMemoriesArgs, 'limit' | 'offset'>>;
  note?: Resolver<Maybe<ResolversTypes['Note']>, ParentType, ContextType, RequireFields<QueryNoteArgs, 'id'>>;
  notes?: Resolver<Array<ResolversTypes['Note']>, ParentType, ContextType, RequireFields<QueryNotesArgs, 'limit' | 'offset'>>;
  owner?: Resolver<Maybe<ResolversTypes['Entity']>, ParentType, ContextType>;
  predicates?: Resolver<Array<ResolversTypes['Predicate']>, ParentType, ContextType>;
  procedure?: Resolver<Maybe<ResolversTypes['Procedure']>, ParentType, ContextType, RequireFields<QueryProcedureArgs, 'id'>>;
  procedures?: Resolver<Array<ResolversTypes['Procedure']>, ParentType, ContextType, RequireFields<QueryProceduresArgs, 'limit' | 'offset'>>;
  profile?: Resolver<ResolversTypes['Profile'], ParentType, ContextType, RequireFields<QueryProfileArgs, 'entity'>>;
  quarantine?: Resolver<Array<ResolversTypes['Memory']>, ParentType, ContextType, RequireFields<QueryQuarantineArgs, 'limit' | 'offset'>>;
  recall?: Resolver<ResolversTypes['Recall'], ParentType, ContextType, RequireFields<QueryRecallArgs, 'input'>>;
  searchEntities?: Resolver<Array<ResolversTypes['Entity']>, ParentType, ContextType, RequireFields<QuerySearchEntitiesArgs, 'first' | 'prefix'>>;
  settings?: Resolver<ResolversTypes['SpaceSettings'], ParentType, ContextType>;
  spaces?: Resolver<Array<ResolversTypes['Space']>, ParentType, ContextType, RequireFields<QuerySpacesArgs, 'limit' | 'offset' | 'prefix'>>;
  status?: Resolver<ResolversTypes['Status'], ParentType, ContextType>;
  suggestedCategories?: Resolver<Array<ResolversTypes['Memory']>, ParentType, ContextType, RequireFields<QuerySuggestedCategoriesArgs, 'first'>>;
  suggestedProcedures?: Resolver<Array<ResolversTypes['SuggestedProcedure']>, ParentType, ContextType, RequireFields<QuerySuggestedProceduresArgs, 'first'>>;
  timeline?: Resolver<ResolversTypes['FactPage'], ParentType, ContextType, RequireFields<QueryTimelineArgs, 'first' | 'includeExpired' | 'newestFirst'>>;
};

export type RecallResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Recall'] = ResolversParentTypes['Recall']> = {
  context?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  facts?: Resolver<Array<ResolversTypes['Fact']>, ParentType, ContextType>;
  hits?: Resolver<Array<ResolversTypes['Hit']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  lowConfidence?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  notices?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  signals?: Resolver<Array<ResolversTypes['Signal']>, ParentType, ContextType>;
};

export type RedactionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Redaction'] = ResolversParentTypes['Redaction']> = {
  after?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  before?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  place?: Resolver<ResolversTypes['RedactionPlace'], ParentType, ContextType>;
};

export type RememberedResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Remembered'] = ResolversParentTypes['Remembered']> = {
  document?: Resolver<Maybe<ResolversTypes['Document']>, ParentType, ContextType>;
  notices?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  outcome?: Resolver<ResolversTypes['WriteOutcome'], ParentType, ContextType>;
};

export type ReplacementResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Replacement'] = ResolversParentTypes['Replacement']> = {
  earlier?: Resolver<ResolversTypes['Evidence'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  later?: Resolver<ResolversTypes['Evidence'], ParentType, ContextType>;
  probability?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  recordedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  status?: Resolver<ResolversTypes['ReplacementStatus'], ParentType, ContextType>;
  validFrom?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
};

export type ScrubResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Scrub'] = ResolversParentTypes['Scrub']> = {
  neo4j?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  qdrant?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
};

export type SignalScoreResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SignalScore'] = ResolversParentTypes['SignalScore']> = {
  contribution?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  signal?: Resolver<ResolversTypes['Signal'], ParentType, ContextType>;
};

export type SpaceResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Space'] = ResolversParentTypes['Space']> = {
  changedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  closedFor?: Resolver<Maybe<ResolversTypes['Closure']>, ParentType, ContextType>;
  documents?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type SpaceSettingsResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SpaceSettings'] = ResolversParentTypes['SpaceSettings']> = {
  eraseAfterDays?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  learnCooccurrence?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  learnLessons?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  learnUsefulness?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  maskCredentials?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  quarantine?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
};

export type StatusResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Status'] = ResolversParentTypes['Status']> = {
  bolt?: Resolver<Maybe<ResolversTypes['BoltAddress']>, ParentType, ContextType>;
  communities?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  documents?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  embedder?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  entities?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  facts?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  failedJobs?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  languageModel?: Resolver<Maybe<ResolversTypes['LanguageModelUse']>, ParentType, ContextType>;
  memories?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  pendingJobs?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  problems?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  scrubOwedSince?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  sizes?: Resolver<Array<ResolversTypes['MemorySize']>, ParentType, ContextType>;
  vectorStore?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type StoreDifferenceResolvers<ContextType = Context, ParentType extends ResolversParentTypes['StoreDifference'] = ResolversParentTypes['StoreDifference']> = {
  missing?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  orphaned?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  space?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  stale?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type SubscriptionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Subscription'] = ResolversParentTypes['Subscription']> = {
  dreamProgress?: SubscriptionResolver<ResolversTypes['Dream'], "dreamProgress", ParentType, ContextType, Partial<SubscriptionDreamProgressArgs>>;
  factChanges?: SubscriptionResolver<ResolversTypes['FactChange'], "factChanges", ParentType, ContextType, Partial<SubscriptionFactChangesArgs>>;
};

export type SuggestedProcedureResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SuggestedProcedure'] = ResolversParentTypes['SuggestedProcedure']> = {
  episodes?: Resolver<Array<ResolversTypes['Episode']>, ParentType, ContextType>;
  steps?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  title?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type WrittenNoteResolvers<ContextType = Context, ParentType extends ResolversParentTypes['WrittenNote'] = ResolversParentTypes['WrittenNote']> = {
  note?: Resolver<ResolversTypes['Note'], ParentType, ContextType>;
  notices?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  outcome?: Resolver<ResolversTypes['NoteOutcome'], ParentType, ContextType>;
  replaced?: Resolver<Maybe<ResolversTypes['Note']>, ParentType, ContextType>;
  similar?: Resolver<Array<ResolversTypes['Note']>, ParentType, ContextType>;
};

export type Resolvers<ContextType = Context> = {
  AuditChange?: AuditChangeResolvers<ContextType>;
  AuditEvent?: AuditEventResolvers<ContextType>;
  AuditPage?: AuditPageResolvers<ContextType>;
  BoltAddress?: BoltAddressResolvers<ContextType>;
  Briefing?: BriefingResolvers<ContextType>;
  Caller?: CallerResolvers<ContextType>;
  Card?: CardResolvers<ContextType>;
  CardLink?: CardLinkResolvers<ContextType>;
  Category?: CategoryResolvers<ContextType>;
  Checkpoint?: CheckpointResolvers<ContextType>;
  Community?: CommunityResolvers<ContextType>;
  CoreBlock?: CoreBlockResolvers<ContextType>;
  CypherResult?: CypherResultResolvers<ContextType>;
  DateTime?: GraphQLScalarType;
  Document?: DocumentResolvers<ContextType>;
  Dream?: DreamResolvers<ContextType>;
  DreamChange?: DreamChangeResolvers<ContextType>;
  DreamPass?: DreamPassResolvers<ContextType>;
  Entity?: EntityResolvers<ContextType>;
  EntityPage?: EntityPageResolvers<ContextType>;
  Episode?: EpisodeResolvers<ContextType>;
  EpisodeEvent?: EpisodeEventResolvers<ContextType>;
  Erasure?: ErasureResolvers<ContextType>;
  Evidence?: EvidenceResolvers<ContextType>;
  Examination?: ExaminationResolvers<ContextType>;
  Fact?: FactResolvers<ContextType>;
  FactChange?: FactChangeResolvers<ContextType>;
  FactPage?: FactPageResolvers<ContextType>;
  Feedback?: FeedbackResolvers<ContextType>;
  GivenVerdict?: GivenVerdictResolvers<ContextType>;
  History?: HistoryResolvers<ContextType>;
  HistoryStatement?: HistoryStatementResolvers<ContextType>;
  Hit?: HitResolvers<ContextType>;
  JSON?: GraphQLScalarType;
  Job?: JobResolvers<ContextType>;
  Kept?: KeptResolvers<ContextType>;
  Key?: KeyResolvers<ContextType>;
  LanguageModelUse?: LanguageModelUseResolvers<ContextType>;
  Lookalike?: LookalikeResolvers<ContextType>;
  Memory?: MemoryResolvers<ContextType>;
  MemoryPage?: MemoryPageResolvers<ContextType>;
  MemorySize?: MemorySizeResolvers<ContextType>;
  Merge?: MergeResolvers<ContextType>;
  Moment?: GraphQLScalarType;
  Mutation?: MutationResolvers<ContextType>;
  NewKey?: NewKeyResolvers<ContextType>;
  Note?: NoteResolvers<ContextType>;
  OutdatedStatement?: OutdatedStatementResolvers<ContextType>;
  PageInfo?: PageInfoResolvers<ContextType>;
  Predicate?: PredicateResolvers<ContextType>;
  Procedure?: ProcedureResolvers<ContextType>;
  ProcedureStep?: ProcedureStepResolvers<ContextType>;
  Profile?: ProfileResolvers<ContextType>;
  Query?: QueryResolvers<ContextType>;
  Recall?: RecallResolvers<ContextType>;
  Redaction?: RedactionResolvers<ContextType>;
  Remembered?: RememberedResolvers<ContextType>;
  Replacement?: ReplacementResolvers<ContextType>;
  Scrub?: ScrubResolvers<ContextType>;
  SignalScore?: SignalScoreResolvers<ContextType>;
  Space?: SpaceResolvers<ContextType>;
  SpaceSettings?: SpaceSettingsResolvers<ContextType>;
  Status?: StatusResolvers<ContextType>;
  StoreDifference?: StoreDifferenceResolvers<ContextType>;
  Subscription?: SubscriptionResolvers<ContextType>;
  SuggestedProcedure?: SuggestedProcedureResolvers<ContextType>;
  WrittenNote?: WrittenNoteResolvers<ContextType>;
};

