import { difference, uniq } from 'es-toolkit';
import type { Commit, NewJob } from '../../../jobs/queue/job.ts';
import { byItself } from '../../domain/audit.ts';
import { type Filter, ORDINARY } from '../../domain/filter.ts';
import { type Kept, stateOf } from '../../domain/kept/kept.ts';
import { LIMITS } from '../../domain/limits.ts';
import { dot } from '../../domain/vector.ts';
import { type CardLink, keptById, saveCardLinks } from '../../graph/kept.ts';
import { MOST_TERMS, searchKeywords } from '../../graph/keywords.ts';
import { memoriesWithFacets } from '../../graph/memories.ts';
import { lockSpace } from '../../graph/spaces.ts';
import { indexTerms } from '../../language/terms.ts';
import type { Engine } from '../engine.ts';
import { syncVectors } from '../indexing/sync-vectors.ts';
import { readCard, sharedKeywords } from './card-text.ts';
import { beginKeeping, type KeptWrite, keep } from './write.ts';

export const LINK_CARD = 'link-card';

const CARDS: Filter = { ...ORDINARY, kinds: ['CARD'], states: ['ACTIVE', 'ARCHIVED'] };
const CANDIDATES = 30;
const MOST_LINKS = 10;
/** The cosine at which cards with no keyword in common are linked. It suits the default embedder. */
const NEAR = 0.5;
/** A-MEM's evolution of neighbours, with a cap on churn. */
const SHARING = { neighbours: 3, each: 2, ever: 5 };

export const linkCardJob = (space: string, id: string): NewJob => ({ space, kind: LINK_CARD, ids: [id] });

const openingOf = ({ passages }: Kept): string => passages[0]?.id ?? '';

export async function linkCard(engine: Engine, space: string, id: string): Promise<Commit> {
  const [card] = await keptById(engine.graph, space, [id]);
  const links = card ? await linksOf(engine, space, card) : [];
  return async (tx) => {
    await lockSpace(tx, space);
    const [current] = await keptById(tx, space, [id]);
    // New words have a job of their own.
    if (!current || current.version !== card?.version) return;
    await saveCardLinks(tx, space, id, links);
    if (current.sharesTags && stateOf(current) === 'ACTIVE')
      await shareTags(await beginKeeping(engine, tx, byItself(space)), current, links);
  };
}

/** Of two cards that come together, the later job finds the other, as each first stores its own vector. */
async function linksOf(engine: Engine, space: string, card: Kept): Promise<CardLink[]> {
  const { graph, vectors } = engine;
  const [failure] = (await syncVectors(engine, space, [openingOf(card)])).failures.values();
  if (failure) throw failure;
  const terms = uniq(readCard(card).keywords.flatMap(indexTerms)).slice(0, MOST_TERMS);
  const worded = terms.length > 0 ? await searchKeywords(graph, space, terms, CARDS, CANDIDATES) : [];
  return vectors.use(async ({ name }) => {
    const scope = { collection: name, space };
    const [own] = await vectors.store.get(scope, [openingOf(card)]);
    if (!own) return [];
    const near = await vectors.store.search(scope, own.vector, CARDS, CANDIDATES);
    const passages = await memoriesWithFacets(graph, space, uniq([...near, ...worded].map((found) => found.id)));
    const others = await keptById(
      graph,
      space,
      difference(uniq(passages.map(({ memory }) => memory.documentId)), [card.id]),
    );
    const points = others.length > 0 ? await vectors.store.get(scope, others.map(openingOf)) : [];
    const links = others.flatMap((other) => {
      const point = points.find(({ id }) => id === openingOf(other));
      const similarity = point ? dot(own.vector, point.vector) : 0;
      return point && (similarity >= NEAR || sharedKeywords(card, other).length > 0)
        ? { id: other.id, similarity }
        : [];
    });
    return links.sort((a, b) => b.similarity - a.similarity).slice(0, MOST_LINKS);
  });
}

async function shareTags(write: KeptWrite, card: Kept, links: CardLink[]): Promise<void> {
  const linked = await keptById(
    write.tx,
    write.space,
    links.map(({ id }) => id),
  );
  for (const other of linked.filter((one) => !one.pinned && stateOf(one) === 'ACTIVE').slice(0, SHARING.neighbours)) {
    const taken = other.tagsTaken ?? 0;
    const room = Math.min(SHARING.each, SHARING.ever - taken, LIMITS.tags - other.tags.length);
    const given = difference(card.tags, other.tags).slice(0, room);
    if (given.length > 0)
      await keep(write, 'CARD', other, {
        tags: [...other.tags, ...given],
        keeping: { tagsTaken: taken + given.length },
      });
  }
}
