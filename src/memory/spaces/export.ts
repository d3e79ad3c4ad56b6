import type { Line } from '../../domain/archive/format.ts';
import { writeExport } from '../../domain/archive/lines.ts';
import { identityOf } from '../../graph/migrate.ts';
import { auditHorizon } from '../audit/list.ts';
import { DREAM } from '../dreams/dreams.ts';
import type { Engine } from '../engine.ts';
import { MATCH_NAMES } from '../entities/directories.ts';
import { EXTRACT, EXTRACT_WITH_MODEL, LINK_TITLES, REREAD } from '../extraction/jobs.ts';
import { LINK_CARD } from '../kept/card-links.ts';
import { END_FACTS } from '../replacements/jobs.ts';
import { Screen } from './screening.ts';
import { spooled } from './spool.ts';

/** The unfinished work that goes with an export. Vectors don't, as a restore makes them anew. */
export const PORTABLE_JOBS: string[] = [
  EXTRACT,
  REREAD,
  EXTRACT_WITH_MODEL,
  LINK_TITLES,
  MATCH_NAMES,
  LINK_CARD,
  END_FACTS,
  DREAM,
];

/** Writes to the space wait while it is being read, but not for a slow reader of the export. */
export function exportSpace(engine: Engine, space: string): AsyncGenerator<Buffer> {
  const { graph, archives, queue, clock } = engine;
  async function* withJobs(pages: AsyncIterable<Line[]>, screen: Screen): AsyncGenerator<Line[]> {
    for await (const lines of pages) yield lines.map((line) => screen.sealed(line));
    const jobs = (await queue.unfinished(space)).filter(({ kind }) => PORTABLE_JOBS.includes(kind));
    yield jobs.map(({ kind, lane, ids }) => ({ job: kind, lane, ids }));
  }
  return spooled((write) =>
    archives.read(space, auditHorizon(engine), async (pages) => {
      const { version: database, secret } = await identityOf(graph);
      for await (const text of writeExport({ space, database }, clock.now(), withJobs(pages, new Screen(secret))))
        await write(text);
    }),
  );
}
