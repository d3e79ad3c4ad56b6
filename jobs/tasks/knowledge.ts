import type { Engine } from '../../src/memory/engine.ts';
import { MATCH_NAMES } from '../../src/memory/entities/directories.ts';
import { matchNames } from '../../src/memory/entities/match-names.ts';
import { extract } from '../../src/memory/extraction/extract.ts';
import { extractOneWithModel } from '../../src/memory/extraction/extract-with-model.ts';
import { EXTRACT, EXTRACT_WITH_MODEL, LINK_TITLES, REREAD } from '../../src/memory/extraction/jobs.ts';
import { linkTitles } from '../../src/memory/extraction/titles.ts';
import { LINK_CARD, linkCard } from '../../src/memory/kept/card-links.ts';
import { compareAgain, compareNext } from '../../src/memory/replacements/compare.ts';
import { endFacts } from '../../src/memory/replacements/end-facts.ts';
import { COMPARE, END_FACTS } from '../../src/memory/replacements/jobs.ts';
import type { Task } from '../queue/job.ts';

/** The jobs that turn passages into entities, facts, links and replacements. Each is one use case, with nothing to add. */
export function knowledgeTasks(engine: Engine): Task[] {
  return [
    { kind: EXTRACT, run: ({ space, ids }) => extract(engine, space, ids) },
    { kind: REREAD, run: ({ space, ids }) => extract(engine, space, ids, true) },
    { kind: EXTRACT_WITH_MODEL, run: ({ space, ids: [id = ''] }) => extractOneWithModel(engine, space, id) },
    {
      kind: COMPARE,
      run: ({ space, ids }) => (ids.length > 0 ? compareAgain(engine, space, ids) : compareNext(engine, space)),
    },
    { kind: END_FACTS, run: ({ space, ids }) => endFacts(engine, space, ids) },
    { kind: LINK_TITLES, run: ({ space, ids }) => linkTitles(engine, space, ids) },
    { kind: LINK_CARD, run: ({ space, ids: [id = ''] }) => linkCard(engine, space, id) },
    { kind: MATCH_NAMES, run: ({ space, ids }) => matchNames(engine, space, ids) },
  ];
}
