import { difference, partition } from 'es-toolkit';
import type { Commit } from '../../../jobs/queue/job.ts';
import { byItself } from '../../domain/audit.ts';
import type { Reading } from '../../domain/facts/reading.ts';
import { WORKING_KINDS } from '../../domain/memory.ts';
import {
  followersOf,
  markRead,
  passagesAwaitingType,
  passagesInPlace,
  standingOfPassages,
} from '../../graph/extraction.ts';
import type { Runner } from '../../graph/graph.ts';
import { addLinks, passagesWithTitles, setTopics } from '../../graph/mentions.ts';
import { replacementsTouching } from '../../graph/replacements.ts';
import { beginWrite } from '../../graph/spaces.ts';
import { readByGrammar } from '../../language/grammar/reader.ts';
import { topicOf } from '../../language/names.ts';
import type { Engine } from '../engine.ts';
import { openDirectory, saveDirectory } from '../entities/directories.ts';
import { endFactsJobs } from '../replacements/jobs.ts';
import { recordClaims } from './claims.ts';
import { excerptOf } from './excerpt.ts';
import { extractJobs, linkJobs, modelJobs, rereadJobs } from './jobs.ts';
import { confirmByType, contextIdsOf, linkPassage, type ReadPassage, wantedBy } from './link-readings.ts';
import { changedTopics, titleLinks } from './titles.ts';

export interface Checked {
  usable: ReadPassage[];
  /** They took a name from a passage that has changed since, so they must be read again. */
  outdated: string[];
  replaced: Set<string>;
}

/** Reading was done outside the lock, so its sources are looked at again inside it. */
export async function checkSources(tx: Runner, space: string, ids: string[], read: ReadPassage[]): Promise<Checked> {
  const contextOf = ({ reading }: ReadPassage): string[] => contextIdsOf(reading.mentions);
  const { current, replaced } = await standingOfPassages(tx, space, [...ids, ...read.flatMap(contextOf)]);
  const [usable, outdated] = partition(
    read.filter(({ memory }) => current.has(memory.id)),
    (passage) => contextOf(passage).every((id) => current.has(id)),
  );
  return {
    usable,
    outdated: outdated.map(({ memory }) => memory.id),
    replaced: new Set(ids.filter((id) => replaced.has(id))),
  };
}

/** Reads passages by grammar, and then commits their entities, titles and facts together. A model follows unless `again`. */
export async function extract(engine: Engine, space: string, ids: string[], again: boolean = false): Promise<Commit> {
  const { graph, queue, clock, languageModel } = engine;
  const placed = (await passagesInPlace(graph, space, ids)).filter(
    ({ memory }) => !memory.expiredAt && !memory.quarantine && !WORKING_KINDS.includes(memory.kind),
  );
  const excerpts = placed.map(excerptOf);
  const readings = await readByGrammar(excerpts);
  const read = placed.map(({ memory }, at) => ({ memory, reading: readings[at] as Reading }));
  const worthAModel = placed
    .filter(({ memory }, at) => isWorthAModel(memory, excerpts[at]?.text))
    .map(({ memory }) => memory.id);

  return async (tx) => {
    const write = await beginWrite(tx, byItself(space), 'EXTRACT', clock.now());
    const { usable, outdated, replaced } = await checkSources(tx, space, ids, read);
    const usableIds = usable.map(({ memory }) => memory.id);
    const { names, keys } = wantedBy(usable);
    const titles = usable.flatMap(({ memory }) => topicOf(memory.title) ?? []);
    const directory = await openDirectory(write, { names: [...names, ...titles], keys });
    const passages = usable
      .map((passage) => linkPassage(directory, passage, write.ownerId))
      .map((passage) => confirmByType(directory, passage));
    const topics = await changedTopics(write, directory, passages);
    const nameJobs = await saveDirectory(write, directory);

    const newTitles = await setTopics(write, topics);
    const links = passages.flatMap((passage) => passage.links);
    const named = new Set(links.flatMap(({ memoryId, forms }) => forms.map((form) => `${memoryId} ${form}`)));
    const [byTitle, followers] = await Promise.all([
      titleLinks(
        tx,
        space,
        placed.filter(({ memory }) => usableIds.includes(memory.id)),
      ),
      followersOf(write, usableIds),
    ]);
    addLinks(write, [...links, ...byTitle.filter(({ memoryId, forms }) => !named.has(`${memoryId} ${forms[0]}`))]);

    const orphaned = await recordClaims(write, 'GRAMMAR', passages, replaced);
    const due = [...new Set([...outdated, ...orphaned, ...difference(followers, ids)])];
    const forModel = languageModel && !again ? usableIds.filter((id) => worthAModel.includes(id)) : [];
    queue.enqueue(tx, [
      ...nameJobs,
      ...linkJobs(space, await passagesWithTitles(write, newTitles)),
      ...extractJobs(space, [due]),
      ...rereadJobs(space, difference(await passagesAwaitingType(write, directory.newlyTyped), due)),
      ...modelJobs(space, forModel),
      ...endFactsJobs(space, await replacementsTouching(tx, space, usableIds)),
    ]);
    markRead(tx, space, [...difference(usableIds, forModel), ...replaced], true);
    markRead(tx, space, forModel, false);
  };
}

/** What it found in an unnamed assistant's turn would be set aside anyway. */
function isWorthAModel({ role, speaker }: ReadPassage['memory'], text: string = ''): boolean {
  return /\p{L}/u.test(text) && (role !== 'ASSISTANT' || speaker !== undefined);
}
