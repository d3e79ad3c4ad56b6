import type { MemoryKind, MemoryState, Role } from './memory.ts';

/** The hard limits of a recall. A list that is absent allows everything. */
export interface Filter {
  knownAt: number;
  occurredFrom: number;
  occurredBefore: number;
  states: MemoryState[];
  roles: Role[];
  kinds?: MemoryKind[];
  tags?: string[];
  anyTags?: string[];
  notTags?: string[];
  documentKeys?: string[];
  notDocumentKeys?: string[];
}

/** The tags that a document had from one recorded time until another. */
export interface Tagging {
  tags: string[];
  from: number;
  until: number;
}

/** All that a filter can ask about a memory. It travels with the vector, so that stores filter before they cut. */
export interface Facets {
  kind: MemoryKind;
  role?: Role;
  documentKey?: string;
  occurredAt: number;
  recordedAt: number;
  expiredAt: number;
  taggings: Tagging[];
}

export function limitsTags({ tags, anyTags, notTags }: Filter): boolean {
  return Boolean(tags ?? anyTags ?? notTags);
}

/** cypher/recall/keyword.cypher and src/vectors/qdrant/filter.ts say the same to their stores. */
export function compileFilter(filter: Filter): (facets: Facets) => boolean {
  const { knownAt, occurredFrom, occurredBefore, roles, kinds } = filter;
  const active = filter.states.includes('ACTIVE');
  const superseded = filter.states.includes('SUPERSEDED');
  const keys = filter.documentKeys && new Set<string | undefined>(filter.documentKeys);
  const notKeys = filter.notDocumentKeys && new Set<string | undefined>(filter.notDocumentKeys);
  const tagged = limitsTags(filter) ? compileTagFilter(filter) : undefined;
  return (facets: Facets): boolean =>
    facets.recordedAt <= knownAt &&
    (facets.expiredAt > knownAt ? active : superseded) &&
    facets.occurredAt >= occurredFrom &&
    facets.occurredAt < occurredBefore &&
    (facets.role === undefined || roles.includes(facets.role)) &&
    (kinds === undefined || kinds.includes(facets.kind)) &&
    (keys === undefined || keys.has(facets.documentKey)) &&
    (notKeys === undefined || !notKeys.has(facets.documentKey)) &&
    (tagged === undefined || tagged(facets.taggings));
}

function compileTagFilter({ knownAt, tags = [], anyTags, notTags = [] }: Filter): (taggings: Tagging[]) => boolean {
  const matches = ({ tags: held, from, until }: Tagging): boolean =>
    from <= knownAt &&
    knownAt < until &&
    tags.every((tag) => held.includes(tag)) &&
    (anyTags === undefined || anyTags.some((tag) => held.includes(tag))) &&
    !notTags.some((tag) => held.includes(tag));
  // Most documents share their list with many others, so a scan judges each list once.
  const verdicts = new Map<Tagging[], boolean>();
  return (taggings: Tagging[]): boolean => {
    let verdict = verdicts.get(taggings);
    if (verdict === undefined) {
      verdict = taggings.some(matches);
      verdicts.set(taggings, verdict);
    }
    return verdict;
  };
}
