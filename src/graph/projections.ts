import { Neo4jError } from 'neo4j-driver';
import type { WeightedTie } from '../domain/learning/cooccurrence.ts';
import type { Candidate } from '../domain/ranking.ts';
import { isDeletedMeanwhile, only, type Runner } from './graph.ts';
import { spaceTokenOf } from './keywords.ts';

/** The state of a space that a projection was made from. */
export interface Version {
  spaceId: string;
  erasures: number;
  revision: number;
  recordedAt: number;
  /** When feedback last changed the ties that a walk follows. A projection's name doesn't hold it. */
  tiedAt?: number;
}

export interface Size {
  nodes: number;
  edges: number;
}

export interface Measures extends Size {
  passages: number;
  /** An entity with more ties than this is a hub. */
  hubDegree: number;
  ties: WeightedTie[];
}

/** A graph in GDS's catalog. Its name holds its version, so any process can tell whether it may be used. */
export interface Projection extends Version, Size {
  name: string;
  spaceToken: string;
}

/** Seeds that start with the same weight. */
export interface Tier {
  ids: string[];
  weight: number;
}

const PREFIX = 'reverie_';
const NAME = /^reverie_(\w{24})_([\w-]{36})_(\d+)_(\d+)_(\d+)$/;
const HUB_PERCENTILE = 0.9;
/** How much more an entity leads to a passage about it than to one that only mentions it. */
const TOPIC_PULL = 9;
/** Half of the mass stops at each step, which keeps a walk near its seeds. */
const DAMPING = 0.5;
/** The first only starts the seeds off. The other four go from passage to entity to passage, twice. */
const ITERATIONS = 5;

export function projectionName(space: string, { spaceId, erasures, revision, recordedAt }: Version): string {
  return PREFIX + [spaceTokenOf(space), spaceId, erasures, revision, recordedAt].join('_');
}

/** Neo4j gives the ids of deleted nodes to new ones, so a projection means nothing once its space has had an erasure. */
export function outlasts(projected: Version, current: Version | undefined): boolean {
  return projected.spaceId === current?.spaceId && projected.erasures === current.erasures;
}

/** Feedback takes no revision, so its ties go by the recorded time. */
export function isUpToDate(projected: Version | undefined, { revision, tiedAt = 0 }: Version): boolean {
  return projected?.revision === revision && projected.recordedAt >= tiedAt;
}

/** Undefined if there is no such space. */
export async function versionOf(runner: Runner, space: string): Promise<Version | undefined> {
  return (await runner.run<Version>('projections/version', { space }))[0];
}

/** Those of every process, oldest first: a space's, or else all. */
export async function listProjections(runner: Runner, space?: string): Promise<Projection[]> {
  const prefix = PREFIX + (space === undefined ? '' : spaceTokenOf(space));
  return (await runner.run<Size & { name: string }>('projections/list', { prefix })).flatMap((row) => {
    const [, spaceToken, spaceId, erasures, revision, recordedAt] = NAME.exec(row.name) ?? [];
    if (!spaceToken || !spaceId) return [];
    const counts = { erasures: Number(erasures), revision: Number(revision), recordedAt: Number(recordedAt) };
    return { ...row, spaceToken, spaceId, ...counts };
  });
}

export async function measureSpace(runner: Runner, space: string, ties: WeightedTie[]): Promise<Measures> {
  const measures = only(
    await runner.run<Omit<Measures, 'ties'>>('projections/measure', { space, hubPercentile: HUB_PERCENTILE }),
  );
  return { ...measures, edges: measures.edges + ties.length, ties };
}

/** It is no failure if another process makes the same one first. */
export async function project(runner: Runner, space: string, name: string, measures: Measures): Promise<void> {
  try {
    await runner.run('projections/project', { ...measures, space, name, topicPull: TOPIC_PULL });
  } catch (error) {
    if (!(error instanceof Neo4jError && /already (?:exists|loaded)/.test(error.message))) throw error;
  }
}

export async function dropProjections(runner: Runner, doomed: { name: string }[]): Promise<void> {
  if (doomed.length > 0) await runner.run('projections/drop', { names: doomed.map(({ name }) => name) });
}

/** The memories that the seeds lead to, best first. Undefined if the projection is gone, or an erasure has spoilt it. */
export async function walkProjection(
  runner: Runner,
  space: string,
  { name, erasures, recordedAt }: Projection,
  tiers: Tier[],
  limit: number,
): Promise<Candidate[] | undefined> {
  const parameters = { space, name, erasures, recordedAt, tiers, limit, damping: DAMPING, iterations: ITERATIONS };
  try {
    const [row] = await runner.run<{ ids: string[]; scores: number[] }>('projections/walk', parameters);
    return row?.ids.map((id, at) => ({ id, score: row.scores[at] as number }));
  } catch (error) {
    if (isDeletedMeanwhile(error) || isOvertaken(error)) return undefined;
    throw error;
  }
}

/** GDS's failures all have one code, so only their words tell them apart. */
function isOvertaken(error: unknown): boolean {
  return error instanceof Neo4jError && /Graph with name .* does not exist|nodes do not exist/.test(error.message);
}
