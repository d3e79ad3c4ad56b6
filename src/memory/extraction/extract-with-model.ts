import type { Commit } from '../../../jobs/queue/job.ts';
import { byItself } from '../../domain/audit.ts';
import type { InContext, Mention } from '../../domain/facts/reading.ts';
import { entitiesSeenBy, markRead, passagesInPlace } from '../../graph/extraction.ts';
import { addLinks } from '../../graph/mentions.ts';
import { replacementsTouching } from '../../graph/replacements.ts';
import { beginWrite, lockSpace } from '../../graph/spaces.ts';
import type { Engine } from '../engine.ts';
import { openDirectory, saveDirectory } from '../entities/directories.ts';
import { predicatesOf } from '../facts/predicates.ts';
import { endFactsJobs } from '../replacements/jobs.ts';
import { recordClaims } from './claims.ts';
import { excerptOf } from './excerpt.ts';
import { checkSources } from './extract.ts';
import { modelJobs } from './jobs.ts';
import { linkPassage, plainMention, wantedBy } from './link-readings.ts';

/** Adds what a language model finds in one passage to what the grammar found. */
export async function extractOneWithModel(engine: Engine, space: string, id: string): Promise<Commit> {
  const { graph, queue, clock, log, languageModel } = engine;
  const [placed] = await passagesInPlace(graph, space, [id]);
  if (!placed || placed.memory.expiredAt !== undefined) return async () => {};
  // The setting has been taken away since, so the grammar's facts are all that is wanted.
  if (!languageModel) {
    return async (tx) => {
      if (await lockSpace(tx, space)) markRead(tx, space, [id], true);
    };
  }

  // Its checks load the tagger into this thread, which a server with no model is spared.
  const { extractWithModel } = await import('./model/extract.ts');
  const context = { predicates: await predicatesOf(graph, space), known: await knownBy(engine, space, placed) };
  const { reading, rejected } = await extractWithModel(languageModel, excerptOf(placed), context);
  if (Object.keys(rejected).length > 0)
    log.info({ space, id, rejected }, "Some of a model's facts failed their checks.");

  return async (tx) => {
    const write = await beginWrite(tx, byItself(space), 'EXTRACT', clock.now());
    const { usable, outdated } = await checkSources(tx, space, [id], [{ memory: placed.memory, reading }]);
    const directory = await openDirectory(write, wantedBy(usable));
    const passages = usable.map((passage) => linkPassage(directory, passage, write.ownerId));
    queue.enqueue(tx, [...(await saveDirectory(write, directory)), ...modelJobs(space, outdated)]);
    addLinks(
      write,
      passages.flatMap(({ links }) => links),
    );
    await recordClaims(write, 'MODEL', passages, new Set());
    queue.enqueue(tx, endFactsJobs(space, await replacementsTouching(tx, space, [id])));
    if (usable.length > 0) markRead(tx, space, [id], true);
  };
}

async function knownBy({ graph }: Engine, space: string, { memory }: InContext): Promise<Mention[]> {
  return (await entitiesSeenBy(graph, space, memory.id)).map(({ name, type, memoryId }) => ({
    ...plainMention(name),
    type,
    namedIn: memoryId === memory.id ? undefined : { id: memoryId },
  }));
}
