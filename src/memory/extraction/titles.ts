import { uniqBy } from 'es-toolkit';
import type { Commit } from '../../../jobs/queue/job.ts';
import { byItself } from '../../domain/audit.ts';
import type { InContext } from '../../domain/facts/reading.ts';
import { LATEST } from '../../domain/moment.ts';
import { passagesInPlace } from '../../graph/extraction.ts';
import type { Runner } from '../../graph/graph.ts';
import { addLinks, type Link, type Topic, titlesIn, topicsOf } from '../../graph/mentions.ts';
import { beginWrite, type SpaceWrite } from '../../graph/spaces.ts';
import { anchorOf, holdsTitle, normalName, topicOf } from '../../language/names.ts';
import type { Engine } from '../engine.ts';
import type { Directory } from '../entities/directory.ts';
import { linkMention } from '../entities/link.ts';
import { excerptOf } from './excerpt.ts';
import { type LinkedPassage, plainMention } from './link-readings.ts';

/** What these passages' documents are about, where that has changed. */
export async function changedTopics(
  { tx, space }: SpaceWrite,
  directory: Directory,
  passages: LinkedPassage[],
): Promise<Topic[]> {
  const typedFirst = passages.toSorted((a, b) => Number(Boolean(b.topic)) - Number(Boolean(a.topic)));
  const documents = uniqBy(typedFirst, ({ memory }) => memory.documentId);
  const ids = documents.map(({ memory }) => memory.documentId);
  const held = await topicsOf(tx, space, ids, LATEST);
  return documents.flatMap(({ memory: { documentId, title }, topic }) => {
    const name = topicOf(title);
    const form = name === undefined ? undefined : normalName(name);
    if (held.get(documentId)?.form === form) return [];
    const entity = name === undefined ? undefined : (topic ?? linkMention(directory, plainMention(name), true)?.entity);
    return { documentId, entityId: entity?.id, form, anchor: entity && anchorOf(entity.name) };
  });
}

/** Links to the known titles that these passages spell out, though perhaps not as a name. */
export async function titleLinks(runner: Runner, space: string, passages: InContext[]): Promise<Link[]> {
  const texts = new Map(passages.map((passage) => [passage.memory.id, excerptOf(passage).text]));
  const listed = [...texts].map(([id, text]) => ({ id, text }));
  return (await titlesIn(runner, space, listed))
    .filter(({ memoryId, name }) => holdsTitle(texts.get(memoryId) ?? '', name))
    .map(({ memoryId, entityId, name }) => ({ memoryId, entityId, rung: 'TITLE', forms: [normalName(name)] }));
}

export async function linkTitles({ graph, clock }: Engine, space: string, ids: string[]): Promise<Commit> {
  const links = await titleLinks(graph, space, await passagesInPlace(graph, space, ids));
  return async (tx) => {
    if (links.length > 0) addLinks(await beginWrite(tx, byItself(space), 'EXTRACT', clock.now()), links);
  };
}
