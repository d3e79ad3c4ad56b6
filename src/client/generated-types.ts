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

/** A key's rights, or the operator's. */
export type CallerRights =
  | 'ANALYST'
  | 'OPERATOR'
  | 'READ'
  | 'WRITE';

/** A new card needs `title` and `summary`. */
export type CardInput = {
  /** That of the one to change. What is then left out keeps its value. */
  id?: string | number | null | undefined;
  /** Up to 100. */
  keywords?: Array<string> | null | undefined;
  /** Lets its three nearest cards each take up to two of its tags. No card takes more than five that way. */
  shareTags?: boolean;
  /** Memories that it is written from. They are added to those that it has. */
  sourceIds?: Array<string | number> | null | undefined;
  /** Up to 20,000 characters. */
  summary?: string | null | undefined;
  /** Labels that a recall can filter by. */
  tags?: Array<string> | null | undefined;
  /** Its subject. */
  title?: string | null | undefined;
  /** If this isn't its latest version, it is a CONFLICT. */
  version?: number | null | undefined;
};

/** Each list has up to 100 items, of up to 2,000 characters. */
export type CheckpointInput = {
  /** What has been settled. */
  decisions?: Array<string> | null | undefined;
  /** What is still going wrong. */
  errors?: Array<string> | null | undefined;
  /** The files in hand. */
  files?: Array<string> | null | undefined;
  /** The caller's name for the session. */
  session?: string;
  /** What is being done. Up to 20,000 characters. */
  task: string;
};

/** Work that closes a space until it is done. */
export type Closure =
  | 'ERASURE'
  | 'RESTORE';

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
  gt?: string | null | undefined;
  /** It is at or after this. */
  gte?: string | null | undefined;
  /** It is before this. */
  lt?: string | null | undefined;
  /** It is at or before this. */
  lte?: string | null | undefined;
};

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

/** An order, by one field. Ties go by the next order, and last by id. */
export type DocumentSort = {
  /** By the caller's name for it. */
  key?: SortDirection | null | undefined;
  /** By when it was written or said. */
  occurredAt?: SortDirection | null | undefined;
  /** By when it last changed. */
  recordedAt?: SortDirection | null | undefined;
  /** By title. */
  title?: SortDirection | null | undefined;
};

/** All that is given must hold. */
export type DocumentWhere = {
  /** All of these hold. */
  AND?: Array<DocumentWhere> | null | undefined;
  /** This doesn't hold. A test of a missing value holds neither way. */
  NOT?: DocumentWhere | null | undefined;
  /** At least one of these holds. */
  OR?: Array<DocumentWhere> | null | undefined;
  /** Its id. */
  id?: IdScalarFilters | null | undefined;
  /** The caller's name for it. */
  key?: StringScalarFilters | null | undefined;
  /** The kind of what an agent keeps. With `eq: null`, the documents that `remember` stored. */
  kind?: MemoryKindEnumScalarFilters | null | undefined;
  /** When it was written or said. */
  occurredAt?: DateTimeScalarFilters | null | undefined;
  /** When it last changed. */
  recordedAt?: DateTimeScalarFilters | null | undefined;
  /** Its tags. */
  tags?: StringListFilters | null | undefined;
  /** Its title. */
  title?: StringScalarFilters | null | undefined;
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

/** An order, by one field. Ties go by the next order, and last by id. */
export type EntitySort = {
  /** By name, capitals first. */
  name?: SortDirection | null | undefined;
  /** By PageRank. */
  rank?: SortDirection | null | undefined;
  /** By when it was first named. */
  recordedAt?: SortDirection | null | undefined;
  /** By kind. */
  type?: SortDirection | null | undefined;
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
  eq?: EntityType | null | undefined;
  /** It is one of these. */
  in?: Array<EntityType> | null | undefined;
};

/** All that is given must hold. */
export type EntityWhere = {
  /** All of these hold. */
  AND?: Array<EntityWhere> | null | undefined;
  /** This doesn't hold. A test of a missing value holds neither way. */
  NOT?: EntityWhere | null | undefined;
  /** At least one of these holds. */
  OR?: Array<EntityWhere> | null | undefined;
  /** Its id. */
  id?: IdScalarFilters | null | undefined;
  /** What identifies it for good. */
  key?: StringScalarFilters | null | undefined;
  /** Its own name. `searchEntities` also reads aliases, and ignores case. */
  name?: StringScalarFilters | null | undefined;
  /** Its PageRank. Any test of it leaves out the entities that no dream has ranked. */
  rank?: FloatScalarFilters | null | undefined;
  /** When it was first named. */
  recordedAt?: DateTimeScalarFilters | null | undefined;
  /** Its kind. */
  type?: EntityTypeEnumScalarFilters | null | undefined;
};

/** A new episode needs `title`. */
export type EpisodeInput = {
  /** They are added. An episode holds up to 1,000. */
  documentIds?: Array<string | number> | null | undefined;
  /** They are added. An episode holds up to 1,000. */
  events?: Array<EventInput> | null | undefined;
  /** That of the one to change. What is then left out keeps its value. */
  id?: string | number | null | undefined;
  /** When it began; by default, at its first event or else now. */
  occurredAt?: string | null | undefined;
  /** Memories that it is written from. They are added to those that it has. */
  sourceIds?: Array<string | number> | null | undefined;
  /** Up to 20,000 characters. */
  summary?: string | null | undefined;
  /** Labels that a recall can filter by. */
  tags?: Array<string> | null | undefined;
  /** An IANA name, for its moments that have no offset. */
  timeZone?: string | null | undefined;
  /** Its name. */
  title?: string | null | undefined;
  /** NEUTRAL at first. */
  valence?: Valence | null | undefined;
  /** If this isn't its latest version, it is a CONFLICT. */
  version?: number | null | undefined;
};

/** One step of an episode. */
export type EventInput = {
  /** It is a decision. */
  decision?: boolean;
  /** By default the `occurredAt` that is sent with it, or else now. */
  occurredAt?: string | null | undefined;
  /** Up to 2,000 characters. */
  text: string;
};

/**
 * `validFrom` alone says that the fact began; `validTo` alone, that it ended; with neither, that it holds now. Subject
 * and object are ids, names or aliases, or `me` for the owner. An unknown name makes an entity; a shared one is a CONFLICT.
 */
export type FactInput = {
  /** A qualifier, such as a job title. */
  detail?: string | null | undefined;
  /** What the subject is related to. */
  object: string;
  /** The same for the object. */
  objectKey?: string | null | undefined;
  /** Tells namesakes of different kinds apart. Give VALUE for a literal. */
  objectType?: EntityType | null | undefined;
  /** Such as `works_at`. One that isn't defined is kept as it is, and may have many objects at a time. */
  predicate: string;
  /** Who or what the fact is about. */
  subject: string;
  /** An e-mail address or a customer number. It identifies the subject for good, and keeps namesakes apart. */
  subjectKey?: string | null | undefined;
  /** Tells namesakes of different kinds apart. */
  subjectType?: EntityType | null | undefined;
  /** An IANA name, for this fact's moments that have no offset. */
  timeZone?: string | null | undefined;
  /** When it began. */
  validFrom?: string | null | undefined;
  /** When it ended. It can't lie wholly before `validFrom`. */
  validTo?: string | null | undefined;
};

/** Tests of a number. */
export type FloatScalarFilters = {
  /** It is this or more. */
  gte?: number | null | undefined;
  /** It is this or less. */
  lte?: number | null | undefined;
};

/** Tests of an id. */
export type IdScalarFilters = {
  /** It is this. With null, it is missing. */
  eq?: string | number | null | undefined;
  /** It is one of these. */
  in?: Array<string | number> | null | undefined;
  /** It begins with this. */
  startsWith?: string | number | null | undefined;
};

/** Where a job stands. */
export type JobState =
  | 'FAILED'
  | 'QUEUED'
  | 'RUNNING';

/** All that is given must hold. */
export type KeptWhere = {
  /** It is pinned, or isn't. */
  pinned?: boolean | null | undefined;
  /** It is in one of these states; by default ACTIVE. */
  states?: Array<MemoryState> | null | undefined;
  /** It has this tag. */
  tag?: string | null | undefined;
  /** It has exactly this title. */
  title?: string | null | undefined;
};

/** What a key may do in its spaces. */
export type KeyRights =
  /** READ in every space, with `cypher` and the metrics. */
  | 'ANALYST'
  /** Queries and subscriptions. */
  | 'READ'
  /** Also mutations, tracked recalls, export and restore. */
  | 'WRITE';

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
  eq?: MemoryForm | null | undefined;
  /** It is one of these. */
  in?: Array<MemoryForm> | null | undefined;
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
  eq?: MemoryKind | null | undefined;
  /** It is one of these. */
  in?: Array<MemoryKind> | null | undefined;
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
  eq?: MemoryState | null | undefined;
  /** It is one of these. */
  in?: Array<MemoryState> | null | undefined;
};

/** All that is given must hold. */
export type MemoryWhere = {
  /** All of these hold. */
  AND?: Array<MemoryWhere> | null | undefined;
  /** This doesn't hold. A test of a missing value holds neither way. */
  NOT?: MemoryWhere | null | undefined;
  /** At least one of these holds. */
  OR?: Array<MemoryWhere> | null | undefined;
  /** Its document's id. */
  documentId?: IdScalarFilters | null | undefined;
  /** What a dream wrote it as. */
  form?: MemoryFormEnumScalarFilters | null | undefined;
  /** Its id. */
  id?: IdScalarFilters | null | undefined;
  /** How it came to be. */
  kind?: MemoryKindEnumScalarFilters | null | undefined;
  /** When it was written or said. */
  occurredAt?: DateTimeScalarFilters | null | undefined;
  /** When it was stored. */
  recordedAt?: DateTimeScalarFilters | null | undefined;
  /** Its speaker's part. */
  role?: RoleEnumScalarFilters | null | undefined;
  /** Who said it. */
  speaker?: StringScalarFilters | null | undefined;
  /** Its state now. */
  state?: MemoryStateEnumScalarFilters | null | undefined;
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

/** One thing to keep, in words that stand alone. */
export type NoteInput = {
  /** With false it is a new note, whatever the others say. */
  consolidate?: boolean;
  /** When it was noted; now by default. Relative dates in it count from here. */
  occurredAt?: string | null | undefined;
  /** Pins it, or the note that it repeats or corrects. */
  pinned?: boolean;
  /** Memories that it is written from. They are added to those that it has. */
  sourceIds?: Array<string | number> | null | undefined;
  /** Labels that a recall can filter by. */
  tags?: Array<string> | null | undefined;
  /** Up to 20,000 characters. `I` is the space's owner. */
  text: string;
  /** An IANA name, for a moment with no offset. */
  timeZone?: string | null | undefined;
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
  failedStep?: number | null | undefined;
  /** What that step should say instead. */
  fix?: string | null | undefined;
  /** The procedure's. */
  id: string | number;
  /** What went wrong at that step. */
  reason?: string | null | undefined;
  /** It worked. */
  success: boolean;
  /** The version that was run. If it isn't the latest, it is a CONFLICT. */
  version?: number | null | undefined;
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

/** How finely a date was given. */
export type Precision =
  | 'DAY'
  | 'INSTANT'
  | 'MONTH'
  | 'YEAR';

/** A new procedure needs `title`, `trigger` and `steps`. */
export type ProcedureInput = {
  /** That of the one to change. What is then left out keeps its value. */
  id?: string | number | null | undefined;
  /** Memories that it is written from. They are added to those that it has. */
  sourceIds?: Array<string | number> | null | undefined;
  /** Up to 100, of up to 2,000 characters each. */
  steps?: Array<string> | null | undefined;
  /** Labels that a recall can filter by. */
  tags?: Array<string> | null | undefined;
  /** Its name. */
  title?: string | null | undefined;
  /** When to use it. Up to 2,000 characters. */
  trigger?: string | null | undefined;
  /** If this isn't its latest version, it is a CONFLICT. */
  version?: number | null | undefined;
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

/** A passage or a note, or some of its words. */
export type QuoteInput = {
  /** The id of a passage or of a note. */
  id: string | number;
  /** Exactly as they stand there. Without it, all of it. */
  quote?: string | null | undefined;
};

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
  eq?: Role | null | undefined;
  /** It is one of these. */
  in?: Array<Role> | null | undefined;
};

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

/** Missing values come last in ascending order. */
export type SortDirection =
  | 'ASC'
  | 'DESC';

/** A test of a list. */
export type StringListFilters = {
  /** It has this item. */
  includes?: string | null | undefined;
};

/** Tests of a text. They are case-sensitive, and no character is a pattern. */
export type StringScalarFilters = {
  /** It holds this. */
  contains?: string | null | undefined;
  /** It is this. With null, it is missing. */
  eq?: string | null | undefined;
  /** It is one of these. */
  in?: Array<string> | null | undefined;
  /** It begins with this. */
  startsWith?: string | null | undefined;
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

/** How an episode went. */
export type Valence =
  | 'MIXED'
  | 'NEGATIVE'
  | 'NEUTRAL'
  | 'POSITIVE';

/** What a write did to a document. */
export type WriteOutcome =
  | 'CREATED'
  /** This content was erased under this key, and was not stored again. */
  | 'ERASED'
  | 'UNCHANGED'
  | 'UPDATED';
