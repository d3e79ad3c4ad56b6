import type { Community, Grouping } from '../domain/dream/communities.ts';
import { only, type Runner } from './graph.ts';
import type { SpaceWrite } from './spaces.ts';
import type { Given } from './statements.ts';

export interface CommunityOutline {
  id: string;
  /** Most mentioned first, each with a passage that names it, if any does. */
  members: { id: string; name: string; passageId?: string }[];
  passageIds: string[];
}

const COMMUNITIES_PER_PAGE = 200;

export async function allCommunities(runner: Runner, space: string): Promise<Grouping[]> {
  const all: Grouping[] = [];
  for (let after: string | undefined = ''; after !== undefined; ) {
    const parameters: Given<'communities/all'> = { space, after, limit: COMMUNITIES_PER_PAGE };
    const page = await runner.run<{ community: Community; memberIds: string[] }>('communities/all', parameters);
    all.push(...page.map(({ community, memberIds }) => ({ ...community, memberIds })));
    after = page[COMMUNITIES_PER_PAGE - 1]?.community.id;
  }
  return all;
}

export async function communitiesById(runner: Runner, space: string, ids: readonly string[]): Promise<Community[]> {
  return (await runner.run<{ community: Community }>('communities/by-id', { space, ids })).map(
    ({ community }) => community,
  );
}

export async function communitiesOfEntities(
  runner: Runner,
  space: string,
  ids: readonly string[],
): Promise<Map<string, Community>> {
  const rows = await runner.run<{ id: string; community: Community }>('communities/of-entities', { space, ids });
  return new Map(rows.map(({ id, community }) => [id, community]));
}

export async function countCommunities(runner: Runner, space: string): Promise<number> {
  return only(await runner.run<{ count: number }>('communities/count', { space })).count;
}

/** By community, one page of its members, highest rank first, or of its children, largest first. */
export async function partsOfCommunities(
  runner: Runner,
  space: string,
  ids: readonly string[],
  { part, ...page }: { part: 'members' | 'children'; limit: number; offset: number },
): Promise<Map<string, string[]>> {
  const statement = part === 'members' ? 'communities/members' : 'communities/children';
  const rows = await runner.run<{ id: string; ids: string[] }>(statement, { space, ids, ...page });
  return new Map(rows.map((row) => [row.id, row.ids]));
}

export function outlineCommunities(
  runner: Runner,
  space: string,
  ids: string[],
  most: { members: number; passages: number },
): Promise<CommunityOutline[]> {
  return runner.run('communities/outline', { space, ids, ...most });
}

export async function saveCommunities({ tx, space }: SpaceWrite, communities: Grouping[]): Promise<void> {
  await tx.run('communities/save', { space, communities });
}

export async function deleteCommunities({ tx, space }: SpaceWrite, ids: string[]): Promise<void> {
  await tx.run('communities/delete', { space, ids });
}

export async function leaveCommunities({ tx, space }: SpaceWrite, ids: string[]): Promise<void> {
  if (ids.length > 0) await tx.run('communities/leave', { space, ids });
}
