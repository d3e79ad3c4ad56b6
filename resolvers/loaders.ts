import DataLoader from 'dataloader';
import { groupBy, memoize } from 'es-toolkit';
import type { Change } from '../src/domain/audit.ts';
import type { Community } from '../src/domain/dream/communities.ts';
import type { Entity } from '../src/domain/entities/entity.ts';
import type { Fact } from '../src/domain/facts/fact.ts';
import type { Kept } from '../src/domain/kept/kept.ts';
import type { Standing } from '../src/domain/learning/usefulness.ts';
import { LIMITS } from '../src/domain/limits.ts';
import type { Document, Memory } from '../src/domain/memory.ts';
import type { Source } from '../src/domain/passages/assemble.ts';
import type { CitedReplacement } from '../src/domain/replacement.ts';
import type { Voice } from '../src/domain/trust/trust.ts';
import { type Evidence, evidenceOf, voicesOf } from '../src/graph/assertions.ts';
import { changesOf } from '../src/graph/audit.ts';
import { type Category, categoriesOf, categorySizes } from '../src/graph/categories.ts';
import { communitiesById, communitiesOfEntities, partsOfCommunities } from '../src/graph/communities.ts';
import { derivedByCacheKey, idsWrittenBy, sourceIdsOf } from '../src/graph/derived.ts';
import { countDocuments, documentLengths, documentsAsKnown, indexedDocuments } from '../src/graph/documents.ts';
import { entitiesById, namesOf } from '../src/graph/entities.ts';
import { factsById } from '../src/graph/facts.ts';
import { type CardLink, cardLinksOf, keptById, type Reference, referencesOf } from '../src/graph/kept.ts';
import { type GivenVerdict, standingsOf, tiesOf, verdictsOn } from '../src/graph/learning.ts';
import { livesOf, type StoredLife } from '../src/graph/liveliness.ts';
import { anyMemories } from '../src/graph/memories.ts';
import { entityIdsIn, topicsOf } from '../src/graph/mentions.ts';
import { distinctionsOf, type Merge, mergesInto } from '../src/graph/merges.ts';
import { canonicalPredicates } from '../src/graph/open-predicates.ts';
import { type Listed, type Related, relatedIds } from '../src/graph/pages.ts';
import { auditHorizon } from '../src/memory/audit/list.ts';
import { readSources } from '../src/memory/documents.ts';
import type { Engine } from '../src/memory/engine.ts';
import { type Timeline, type TimelineInput, timelinesOf } from '../src/memory/facts/timeline.ts';
import { checkWindow } from '../src/memory/lists.ts';
import { type Page, type PageRequest, pageOf, readPageRequest } from '../src/memory/paging.ts';
import { replacementsOf } from '../src/memory/replacements/cite.ts';
import type { RowBudget } from './row-budget.ts';
import type { FactView } from './views.ts';

type ById<Value> = DataLoader<string, Value>;

interface Window {
  limit: number;
  offset: number;
}

/** One call serves a field for a whole page. A loader that is made by a function serves one set of arguments. */
export interface Loaders {
  documents(knownAt: number): ById<Document | undefined>;
  sources(knownAt: number): ById<Source>;
  lengths(knownAt: number): ById<number | undefined>;
  indexed: ById<boolean>;
  topics(knownAt: number): ById<{ rootId: string } | undefined>;
  memories: ById<Memory | undefined>;
  mentioned: ById<string[] | undefined>;
  entities: ById<Entity | undefined>;
  names: ById<string[] | undefined>;
  merges: ById<Merge[] | undefined>;
  distinctions: ById<string[] | undefined>;
  facts: ById<Fact | undefined>;
  evidence(first: number): DataLoader<FactView, Evidence[]>;
  timelines(input: TimelineInput): DataLoader<Entity, Timeline>;
  related(request: PageRequest & { related: Related; knownAt: number }): ById<Page<Listed>>;
  sourceIds(first: number): ById<string[] | undefined>;
  /** By cache entry, the id of what a dream has put there. */
  cached(knownAt: number): ById<string | undefined>;
  writtenBy(window: Window): ById<string[] | undefined>;
  lives: ById<StoredLife | undefined>;
  categories(knownAt: number): ById<Category[] | undefined>;
  standings(knownAt: number): ById<Standing | undefined>;
  verdicts(view: { knownAt: number; first: number }): ById<GivenVerdict[] | undefined>;
  usedWith(knownAt: number): ById<string[]>;
  categorySizes: ById<number | undefined>;
  communities: ById<Community | undefined>;
  communityOf: ById<Community | undefined>;
  communityParts(request: Window & { part: 'members' | 'children' }): ById<string[] | undefined>;
  canonicalPredicates: ById<string | undefined>;
  /** By the name of a space that the caller's key opens. */
  documentCounts: ById<number>;
  voices: DataLoader<FactView, Voice[]>;
  kept: ById<Kept | undefined>;
  replacements(knownAt: number): ById<CitedReplacement[] | undefined>;
  references(view: { type: Reference; knownAt: number }): ById<string[] | undefined>;
  cardLinks(first: number): ById<CardLink[] | undefined>;
  changes(window: Window): ById<Change[] | undefined>;
}

/** Batches without caching, since a later mutation of the same request may change what was read. */
function batched<Value, Key = string>(read: (keys: readonly Key[]) => Promise<Value[]>): DataLoader<Key, Value> {
  const loader = new DataLoader<Key, Value>((keys) => {
    loader.clearAll();
    return read(keys);
  });
  return loader;
}

function fromMap<Value>(read: (ids: readonly string[]) => Promise<Map<string, Value>>): ById<Value | undefined> {
  return batched(async (ids) => {
    const found = await read(ids);
    return ids.map((id) => found.get(id));
  });
}

function fromList<Value extends { id: string }>(
  read: (ids: readonly string[]) => Promise<Value[]>,
): ById<Value | undefined> {
  return fromMap(async (ids) => new Map((await read(ids)).map((value) => [value.id, value])));
}

const byArguments = <Input, Loader>(make: (input: Input) => Loader): ((input: Input) => Loader) =>
  memoize(make, { getCacheKey: (input) => JSON.stringify(input) });

export function createLoaders(engine: Engine, space: string, rows: RowBudget): Loaders {
  const { graph, clock } = engine;
  const windowed = <Request extends Window, Item>(
    read: (ids: readonly string[], request: Request) => Promise<Map<string, Item[]>>,
  ): ((request: Request) => ById<Item[] | undefined>) =>
    byArguments((request) =>
      fromMap(async (ids) => {
        checkWindow(request);
        rows.checkRoomFor(ids.length, request.limit);
        return await read(ids, request);
      }),
    );
  return {
    documents: byArguments((knownAt) => fromList((ids) => documentsAsKnown(graph, space, ids, knownAt))),
    sources: byArguments((knownAt) => batched((ids) => readSources(engine, space, ids, knownAt))),
    lengths: byArguments((knownAt) => fromMap((ids) => documentLengths(graph, space, ids, knownAt))),
    indexed: batched(async (ids) => {
      const indexed = await indexedDocuments(graph, space, ids);
      return ids.map((id) => indexed.has(id));
    }),
    topics: byArguments((knownAt) => fromMap((ids) => topicsOf(graph, space, ids, knownAt))),
    memories: fromList(async (ids) => (await anyMemories(graph, space, ids)).map(({ memory }) => memory)),
    mentioned: fromMap((ids) => entityIdsIn(graph, space, ids)),
    entities: fromList((ids) => entitiesById(graph, space, ids)),
    names: fromMap((ids) => namesOf(graph, space, ids)),
    merges: fromMap((ids) => mergesInto(graph, space, ids, LIMITS.pageSize)),
    distinctions: fromMap((ids) => distinctionsOf(graph, space, ids)),
    facts: fromList((ids) => factsById(graph, space, ids)),
    evidence: byArguments((first) =>
      batched((facts) => evidenceOf(graph, space, facts, { first, withAsserted: false })),
    ),
    timelines: byArguments((input) =>
      batched(async (entities) => {
        rows.checkRoomFor(entities.length, input.first);
        return await timelinesOf(engine, space, [...entities], input);
      }),
    ),
    related: byArguments(({ related, knownAt, ...request }) =>
      batched(async (ids) => {
        const { after = '', limit } = readPageRequest(related, request);
        rows.checkRoomFor(ids.length, request.first);
        const pages = await relatedIds(graph, space, related, ids, { after, limit, knownAt });
        return ids.map((id) => pageOf(related, pages.get(id) ?? [], request.first, ({ cursor }) => cursor));
      }),
    ),
    sourceIds: byArguments((first) => fromMap((ids) => sourceIdsOf(graph, space, ids, first))),
    cached: byArguments((knownAt) =>
      fromMap(
        async (cacheKeys) =>
          new Map(
            (await derivedByCacheKey(graph, space, cacheKeys, knownAt)).map(({ cacheKey, id }) => [cacheKey, id]),
          ),
      ),
    ),
    writtenBy: windowed((passes, window) => idsWrittenBy(graph, space, passes, window)),
    lives: fromList((ids) => livesOf(graph, space, ids, clock.now())),
    categories: byArguments((knownAt) => fromMap((ids) => categoriesOf(graph, space, ids, knownAt))),
    standings: byArguments((knownAt) => fromMap((ids) => standingsOf(graph, space, ids, knownAt))),
    verdicts: byArguments((view) =>
      fromMap(async (ids) => {
        rows.checkRoomFor(ids.length, view.first);
        return await verdictsOn(graph, space, ids, view);
      }),
    ),
    usedWith: byArguments((knownAt) =>
      batched(async (ids) => {
        const tied = groupBy((await tiesOf(graph, space, ids, knownAt)).ties, ({ from }) => from);
        return ids.map((id) => tied[id]?.map(({ to }) => to) ?? []);
      }),
    ),
    categorySizes: fromMap(() => categorySizes(graph, space)),
    communities: fromList((ids) => communitiesById(graph, space, ids)),
    communityOf: fromMap((ids) => communitiesOfEntities(graph, space, ids)),
    communityParts: windowed((ids, request) => partsOfCommunities(graph, space, ids, request)),
    canonicalPredicates: fromMap((ids) => canonicalPredicates(graph, space, ids)),
    documentCounts: batched((spaces) => countDocuments(graph, spaces)),
    voices: batched((facts) => voicesOf(graph, space, facts)),
    kept: fromList((ids) => keptById(graph, space, ids)),
    replacements: byArguments((knownAt) => fromMap((ids) => replacementsOf(graph, space, ids, knownAt))),
    references: byArguments((view) => fromMap((ids) => referencesOf(graph, space, ids, view))),
    cardLinks: byArguments((first) => fromMap((ids) => cardLinksOf(graph, space, ids, first))),
    changes: windowed((ids, window) => changesOf(graph, space, ids, { ...window, since: auditHorizon(engine) })),
  };
}
