import { sortBy, uniq } from 'es-toolkit';
import type { KnownFact } from '../../domain/dream/derived.ts';
import { type Entity, OWNER_WORD } from '../../domain/entities/entity.ts';
import { ReverieError } from '../../domain/errors.ts';
import { ORDINARY } from '../../domain/filter.ts';
import { type Kept, textOf } from '../../domain/kept/kept.ts';
import { LIMITS } from '../../domain/limits.ts';
import { corpusHead } from '../../graph/corpus.ts';
import { namesOf } from '../../graph/entities.ts';
import { listKept } from '../../graph/kept.ts';
import { currentPassages } from '../../graph/material.ts';
import { spellsOut } from '../../language/names.ts';
import type { View } from '../corpus/view.ts';
import type { Engine } from '../engine.ts';
import { findEntity } from '../entities/find.ts';
import { withNames } from '../facts/named.ts';
import { timelinesOf } from '../facts/timeline.ts';
import type { Sentence } from '../summaries/material.ts';
import { writeProfile } from './profile-text.ts';
import {
  idsThrough,
  notesHolding,
  OWNERS_TRAITS,
  type Sieve,
  sayingMoreThan,
  sentencesThrough,
  traitsOfSpeaker,
} from './statements.ts';

export interface Profile {
  entity?: Entity;
  markdown: string;
}

const PROCEDURES_READ = 200;

/** It is put together when it is asked for, so it needs no dream and is never out of date. */
export async function profileOf(engine: Engine, space: string, name: string): Promise<Profile> {
  const { graph, corpora, clock } = engine;
  const entity = (await findEntity(graph, space, 'entity', name))?.root;
  if (!entity && name !== OWNER_WORD)
    throw new ReverieError(
      'NOT_FOUND',
      'entity names nothing in this space. `searchEntities` finds names by their start.',
    );
  const head = await corpusHead(graph, space);
  const isOwner = !entity || entity.id === (await findEntity(graph, space, 'entity', OWNER_WORD))?.root.id;
  const known = entity ? uniq([entity.name, ...((await namesOf(graph, space, [entity.id])).get(entity.id) ?? [])]) : [];
  const names = known.filter((one) => one !== OWNER_WORD);
  const opened = head && (await corpora.open(space, head));
  const speaksOfIt = (text: string): boolean => names.some((one) => spellsOut(text, one));
  // A write may be recorded a moment ahead of the clock.
  const now = Math.max(clock.now(), head?.recordedAt ?? 0);
  const procedures = await listKept(graph, space, { kinds: ['PROCEDURE'], states: ['ACTIVE'], limit: PROCEDURES_READ });
  const isItsOwn = (procedure: Kept): boolean => isOwner || speaksOfIt(`${procedure.title}\n${textOf(procedure)}`);
  const facts = entity ? await currentFacts(engine, space, entity, now) : [];
  const quotes = async (sieve: Sieve): Promise<Sentence[]> =>
    sayingMoreThan(facts, await quotesIn(engine, space, opened?.corpus?.view(ORDINARY), sieve));
  const dossier = {
    name: names[0] ?? 'The owner',
    aliases: names.slice(1),
    facts,
    traits: await quotes(isOwner ? OWNERS_TRAITS : traitsOfSpeaker(names)),
    notes: await quotes({
      entries: (view) => names.flatMap((one) => notesHolding(view, one)),
      fits: ({ text }) => speaksOfIt(text),
    }),
    procedures: sortBy(procedures.filter(isItsOwn), [({ totalSuccesses = 0 }) => -totalSuccesses]),
    gaps: [
      ...(opened && !opened.corpus
        ? [`Notes and quotations are left out, as the space isn't in memory. ${opened.reason}`]
        : []),
      ...(facts.length === LIMITS.pageSize ? [`Only the latest ${LIMITS.pageSize} facts were read.`] : []),
    ],
  };
  return { entity, markdown: writeProfile(dossier, now) };
}

async function currentFacts(engine: Engine, space: string, entity: Entity, now: number): Promise<KnownFact[]> {
  const input = {
    validAt: new Date(now).toISOString(),
    includeExpired: false,
    newestFirst: true,
    first: LIMITS.pageSize,
  };
  const [page] = await timelinesOf(engine, space, [entity], input);
  const facts = await withNames(engine.graph, space, page?.nodes ?? []);
  return facts.map((fact) => ({ ...fact, assertionId: fact.assertionIds[0] as string }));
}

async function quotesIn(engine: Engine, space: string, view: View | undefined, sieve: Sieve): Promise<Sentence[]> {
  const rows = view ? await currentPassages(engine.graph, space, idsThrough(sieve, view)) : [];
  return sentencesThrough(
    engine,
    space,
    sieve,
    rows.map(({ memory }) => ({ ...memory, topics: [] })),
  );
}
