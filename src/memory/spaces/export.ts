import type { Line } from '../../domain/archive/format.ts';
import { writeExport } from '../../domain/archive/lines.ts';
import { auditHorizon } from '../audit/list.ts';
import { DREAM } from '../dreams/dreams.ts';
import type { Engine } from '../engine.ts';
import { MATCH_NAMES } from '../entities/directories.ts';
import { EXTRACT, EXTRACT_WITH_MODEL, LINK_TITLES } from '../extraction/jobs.ts';

/** The unfinished work that goes with an export. Vectors don't, as a restore makes them anew. */
export const PORTABLE_JOBS: string[] = [EXTRACT, EXTRACT_WITH_MODEL, LINK_TITLES, MATCH_NAMES, DREAM];

/** `send` isn't called unless the space can be exported. Writes to the space wait until it ends. */
export function exportSpace(
  engine: Engine,
  space: string,
  send: (text: AsyncIterable<string>) => Promise<void>,
): Promise<void> {
  const { archives, queue, clock } = engine;
  async function* withJobs(pages: AsyncIterable<Line[]>): AsyncGenerator<Line[]> {
    yield* pages;
    const jobs = (await queue.unfinished(space)).filter(({ kind }) => PORTABLE_JOBS.includes(kind));
    yield jobs.map(({ kind, lane, ids }) => ({ job: kind, lane, ids }));
  }
  return archives.read(space, auditHorizon(engine), (pages) => send(writeExport(space, clock.now(), withJobs(pages))));
}
