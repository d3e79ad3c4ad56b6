import type { Engine } from '../../src/memory/engine.ts';
import type { Task } from '../queue/job.ts';
import { erasureTasks } from './erasure.ts';
import { knowledgeTasks } from './knowledge.ts';
import { rebuildVectorsTask } from './rebuild-vectors.ts';
import { syncVectorsTask } from './sync-vectors.ts';

export function tasksOf(engine: Engine): Task[] {
  return [syncVectorsTask, rebuildVectorsTask, erasureTasks, knowledgeTasks].flatMap((task) => task(engine));
}
