import { capitalize, compact, sumBy } from 'es-toolkit';
import { readEpisode } from '../src/domain/kept/episode.ts';
import { type Kept, type KeptKind, stateOf, textOf } from '../src/domain/kept/kept.ts';
import { readProcedure } from '../src/domain/kept/procedure.ts';
import { checkCount, checkName, LIMITS } from '../src/domain/limits.ts';
import { LATEST, readMoment } from '../src/domain/moment.ts';
import { holds } from '../src/domain/replacement.ts';
import { findKept, type KeptQuery, listKept, versionsOf } from '../src/graph/kept.ts';
import { settleUntil } from '../src/memory/facts/timeline.ts';
import { readCard, sharedKeywords } from '../src/memory/kept/card-text.ts';
import { saveCard } from '../src/memory/kept/cards.ts';
import { saveEpisode } from '../src/memory/kept/episodes.ts';
import { editNote, writeNote } from '../src/memory/kept/notes.ts';
import { recordOutcome, saveProcedure, suggestProcedures } from '../src/memory/kept/procedures.ts';
import { archive, pin } from '../src/memory/kept/shelve.ts';
import { checkWindow } from '../src/memory/lists.ts';
import type { Context } from './context.ts';
import type { Resolvers } from './generated.ts';
import { loadDocuments, loadMemories } from './nodes.ts';

interface ListInput {
  where?: Pick<KeptQuery, 'states' | 'pinned' | 'tag' | 'title'> | null;
  limit: number;
  offset: number;
}

/** The moment that a read is as of, once no write before it can still be open. */
export async function settledAt({ engine, space }: Context, knownAt: string | null | undefined): Promise<number> {
  const time = readMoment('knownAt', knownAt)?.lastInstant ?? LATEST;
  await settleUntil(engine, space, time);
  return time;
}

/** Each comes with all its passages, so they are what is counted. */
function spent({ rows }: Context, things: Kept[]): Kept[] {
  rows.spend(Array(sumBy(things, ({ passages }) => passages.length)));
  return things;
}

const one =
  (kind: KeptKind) =>
  async (_: unknown, { id, knownAt }: { id: string; knownAt?: string | null }, context: Context) => {
    checkName('id', id);
    return (await findKept(context.engine.graph, context.space, [kind], id, await settledAt(context, knownAt))) ?? null;
  };

const all =
  (kind: KeptKind) =>
  async (_: unknown, { where, ...window }: ListInput, context: Context) => {
    checkWindow(window);
    checkName('where.tag', where?.tag);
    checkName('where.title', where?.title);
    const query = { ...where, ...window, kinds: [kind], states: where?.states ?? ['ACTIVE' as const] };
    return spent(context, await listKept(context.engine.graph, context.space, query));
  };

export async function loadVersions(context: Context, kept: Kept, first: number): Promise<Kept[]> {
  checkCount('first', first, LIMITS.versions);
  // Each costs two queries, and not a row of one.
  context.rows.spend(Array(Math.min(first, kept.version) * LIMITS.versions));
  return spent(context, await versionsOf(context.engine.graph, context.space, kept, first));
}

const common = {
  state: stateOf,
  pinned: ({ pinned }: Kept) => pinned ?? false,
  document: (kept: Kept) => kept,
  sources: async ({ id, knownAt }: Kept, _: unknown, context: Context) =>
    loadMemories(context, await context.loaders.references({ type: 'CITES', knownAt }).load(id), knownAt),
  versions: (kept: Kept, { first }: { first: number }, context: Context) => loadVersions(context, kept, first),
};

export const keptResolvers: Resolvers = {
  Query: {
    note: one('NOTE'),
    notes: all('NOTE'),
    card: one('CARD'),
    cards: all('CARD'),
    episode: one('EPISODE'),
    episodes: all('EPISODE'),
    procedure: one('PROCEDURE'),
    procedures: all('PROCEDURE'),
    suggestedProcedures: (_, { first }, { engine, space }) => suggestProcedures(engine, space, first),
  },
  Mutation: {
    writeNote: (_, { input }, { engine, author }) => writeNote(engine, author, input),
    editNote: (_, input, { engine, author }) => editNote(engine, author, input),
    saveCard: (_, { input }, { engine, author }) => saveCard(engine, author, input),
    saveEpisode: (_, { input }, { engine, author }) => saveEpisode(engine, author, input),
    saveProcedure: (_, { input }, { engine, author }) => saveProcedure(engine, author, input),
    recordOutcome: (_, { input }, { engine, author }) => recordOutcome(engine, author, input),
    pin: (_, { id, pinned }, { engine, author }) => pin(engine, author, id, pinned),
    archive: (_, { id, archived }, { engine, author }) => archive(engine, author, id, archived),
  },
  Kept: { __resolveType: ({ kind }) => capitalize(kind) as 'Note' | 'Card' | 'Episode' | 'Procedure' },
  Note: {
    ...common,
    text: textOf,
    laterNote: async ({ passages, knownAt }, _, { loaders }) => {
      const found = await Promise.all(passages.map(({ id }) => loaders.replacements(knownAt).load(id)));
      const id = compact(found)
        .flat()
        .find((one) => holds(one) && one.later.memory.kind === 'NOTE')?.later.memory.documentId;
      return (id && (await loaders.kept.load(id))) || null;
    },
    longTerm: ({ promotedAt, knownAt }) => promotedAt !== undefined && promotedAt <= knownAt,
  },
  Card: {
    ...common,
    summary: (card) => readCard(card).summary,
    keywords: (card) => readCard(card).keywords,
    links: async (card, { first }, context) => {
      checkCount('first', first, LIMITS.pageSize);
      const links = context.rows.spend((await context.loaders.cardLinks(first).load(card.id)) ?? []);
      const others = await Promise.all(links.map(({ id }) => context.loaders.kept.load(id)));
      return links.flatMap(({ similarity }, at) => {
        const other = others[at];
        return other ? { card: other, similarity, sharedKeywords: sharedKeywords(card, other) } : [];
      });
    },
  },
  Episode: {
    ...common,
    summary: (episode) => readEpisode(episode).summary ?? null,
    events: (episode) => readEpisode(episode).events,
    documents: async ({ id, knownAt }, _, context) =>
      loadDocuments(context, await context.loaders.references({ type: 'INCLUDES', knownAt }).load(id), knownAt),
  },
  Procedure: {
    ...common,
    trigger: (procedure) => readProcedure(procedure).trigger,
    steps: (procedure) => readProcedure(procedure).steps,
    totalSuccesses: ({ totalSuccesses }) => totalSuccesses ?? 0,
    totalFailures: ({ totalFailures }) => totalFailures ?? 0,
  },
};
