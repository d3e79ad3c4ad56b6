import { uniq, uniqBy } from 'es-toolkit';
import type { Author } from '../../domain/audit.ts';
import { checkList } from '../../domain/limits.ts';
import { versionsOfDerived } from '../../graph/derived.ts';
import { markCacheEntriesErased } from '../../graph/dream-cache.ts';
import type { Transaction } from '../../graph/graph.ts';
import { beginErasure, lockSpace } from '../../graph/spaces.ts';
import type { Engine } from '../engine.ts';
import { type Destroyed, destroy } from './destroy.ts';
import { reachOfEntities } from './entities.ts';
import { reachOf, type Targets } from './reach.ts';
import { redactNames } from './redact.ts';
import type { Redaction } from './redaction.ts';
import { redactQuotations } from './working-memory.ts';

export interface Erasure extends Destroyed {
  redactions: Redaction[];
}

const NOTHING: Erasure = { documentIds: [], passageIds: [], derived: 0, facts: 0, entities: 0, redactions: [] };

export async function erase(
  engine: Engine,
  author: Author,
  targets: Targets & { entityIds: string[] },
  dryRun: boolean,
): Promise<Erasure> {
  for (const [field, list] of Object.entries(targets)) checkList(field, list);
  const { space } = author;
  const work = async (tx: Transaction): Promise<Erasure> => {
    if (!(await lockSpace(tx, space))) return NOTHING;
    const { entityIds, assertions, names, ...tied } = await reachOfEntities(tx, space, targets.entityIds);
    const reaches = await reachOf(tx, space, {
      documentKeys: targets.documentKeys,
      documentIds: [...targets.documentIds, ...tied.documentIds],
      memoryIds: [...targets.memoryIds, ...tied.memoryIds],
    });
    const named = await versionsOfDerived(tx, space, uniq(targets.memoryIds));
    if (reaches.length + named.length + entityIds.length === 0) return NOTHING;
    const derivedIds = named.flatMap(({ id, earlierIds }) => [id, ...earlierIds]);
    const write = await beginErasure(tx, author, 'ERASE', engine.clock.now());
    await markCacheEntriesErased(
      write,
      named.map(({ id }) => id),
    );
    const destroyed = await destroy(engine, write, { reaches, derivedIds, assertions, entityIds });
    const redactions = [
      ...(await redactQuotations(engine, write, reaches)),
      ...(await redactNames(engine, write, names, reaches)),
    ];
    return {
      ...destroyed,
      redactions: uniqBy(redactions, ({ place, before }) => `${place} ${before}`).map((redaction) =>
        dryRun ? redaction : { ...redaction, before: undefined },
      ),
    };
  };
  // Which facts and entities would go shows only by replaying their history.
  return await (dryRun ? engine.graph.rehearse(work) : engine.graph.transaction(work));
}
