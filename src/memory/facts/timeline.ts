import { uniq, uniqBy } from 'es-toolkit';
import type { Entity } from '../../domain/entities/entity.ts';
import { DiskFull } from '../../domain/errors.ts';
import type { Fact } from '../../domain/facts/fact.ts';
import { checkTimeZone, LATEST, readMoment } from '../../domain/moment.ts';
import type { StoredFact } from '../../graph/facts.ts';
import { sealUntil } from '../../graph/spaces.ts';
import { entityTimelines, type Slice, spaceTimeline, type View } from '../../graph/timelines.ts';
import type { Engine } from '../engine.ts';
import { findEntity, worldOf } from '../entities/find.ts';
import { type Page, type PageRequest, pageOf, readPageRequest } from '../paging.ts';
import { checkPredicate } from './input.ts';

export interface TimelineInput extends PageRequest {
  predicate?: string | null;
  validAt?: string | null;
  knownAt?: string | null;
  timeZone?: string | null;
  includeExpired: boolean;
  newestFirst: boolean;
}

export type Timeline = Page<Fact & { knownAt: number }>;

const LIST = 'facts';

/** A write that is recorded before `knownAt` may not have committed yet. This waits for it, so the answer is final. */
export async function settleUntil({ graph, clock }: Engine, space: string, knownAt: number): Promise<void> {
  if (knownAt > clock.now()) return;
  await sealUntil(graph, space, knownAt).catch((error: unknown) => {
    // No write can begin then.
    if (!(error instanceof DiskFull)) throw error;
  });
}

async function openView(engine: Engine, space: string, input: TimelineInput): Promise<[View, Slice]> {
  const { predicate, timeZone, includeExpired, newestFirst } = input;
  if (predicate != null) checkPredicate('predicate', predicate);
  checkTimeZone('timeZone', timeZone);
  const slice = { ...readPageRequest(LIST, input), newestFirst };
  const validAt = readMoment('validAt', input.validAt, timeZone);
  const knownAt = readMoment('knownAt', input.knownAt, timeZone)?.lastInstant ?? LATEST;
  await settleUntil(engine, space, knownAt);
  return [{ knownAt, validAt, predicate: predicate?.trim(), includeExpired }, slice];
}

function timelineOf(facts: StoredFact[], { knownAt }: View, { limit }: Slice): Timeline {
  const seen = facts.map((fact) => ({ ...fact, knownAt }));
  return pageOf(LIST, seen, limit - 1, ({ sortKey }) => sortKey);
}

export async function timeline(
  engine: Engine,
  space: string,
  name: string | undefined,
  input: TimelineInput,
): Promise<Timeline> {
  const [view, slice] = await openView(engine, space, input);
  if (name === undefined) return timelineOf(await spaceTimeline(engine.graph, space, view, slice), view, slice);
  const match = await findEntity(engine.graph, space, 'entity', name, view.knownAt);
  return match
    ? ((await read(engine, space, [match.entity], view, slice))[0] as Timeline)
    : timelineOf([], view, slice);
}

export async function timelinesOf(
  engine: Engine,
  space: string,
  entities: Entity[],
  input: TimelineInput,
): Promise<Timeline[]> {
  return read(engine, space, entities, ...(await openView(engine, space, input)));
}

async function read(engine: Engine, space: string, entities: Entity[], view: View, slice: Slice): Promise<Timeline[]> {
  const holders = await holdersOf(engine, space, entities, view);
  const pages = await entityTimelines(engine.graph, space, uniq(holders.flat()), view, slice);
  const direction = slice.newestFirst ? -1 : 1;
  return holders.map((ids) => {
    const facts = uniqBy(
      ids.flatMap((id) => pages.get(id) ?? []),
      ({ id }) => id,
    );
    return timelineOf(
      facts.sort((a, b) => (a.sortKey < b.sortKey ? -direction : direction)),
      view,
      slice,
    );
  });
}

/** For each entity, those whose edges are its facts: what stood for it then and, for beliefs given up, what that took in. */
async function holdersOf({ graph }: Engine, space: string, entities: Entity[], view: View): Promise<string[][]> {
  if (view.knownAt === LATEST && !view.includeExpired) return entities.map(({ rootId }) => [rootId]);
  const world = await worldOf(graph, space, entities);
  const { rootOf } = world.at(view.knownAt);
  return entities.map(({ id }) =>
    view.includeExpired ? world.familyOf(id).filter((relative) => rootOf(relative) === rootOf(id)) : [rootOf(id)],
  );
}
