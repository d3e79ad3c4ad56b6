import { allowanceOf, type Dream, isOver, type PassRecord, withPass } from '../../src/domain/dream/dream.ts';
import { Outage, ReverieError } from '../../src/domain/errors.ts';
import { corpusHead } from '../../src/graph/corpus.ts';
import { listDreams, noteDreamStart, oweDream, saveDream } from '../../src/graph/dreams.ts';
import { lockSpace } from '../../src/graph/spaces.ts';
import { DREAM, dreamJob } from '../../src/memory/dreams/dreams.ts';
import type { Engine } from '../../src/memory/engine.ts';
import type { Commit, LeasedJob, Shift, Task } from '../queue/job.ts';
import { PASS_WORK } from './passes.ts';
import { Interruption, Skip, Stop } from './work/endings.ts';
import { indexDerived } from './work/index-derived.ts';
import { PassContext } from './work/pass-context.ts';

/** What the jobs before a dream queue in their turn is waited for too, but only this long. */
const FOLLOW_UPS_MS = 30_000;
const WAIT_MS = 250;
/** A pass that its worker dies in this often is given up. */
const MOST_STARTS = 3;
const GO_ON_AFTER_MS = 3_600_000;

/** Runs the next pass of a space's oldest unfinished dream. Spaces take turns between passes. */
export function dreamTask(engine: Engine): Task {
  return {
    kind: DREAM,
    async run(job: LeasedJob, shift: Shift): Promise<Commit> {
      const { space } = job;
      // A crash may have come between storing these and embedding them.
      await indexDerived(engine, space, job.ids);
      const waiting = (await listDreams(engine.graph, space, { unfinished: true })).at(-1);
      if (waiting?.state === 'QUEUED' && (await isEarly(engine, space, waiting))) return goOn(engine, space, WAIT_MS);
      const dream = waiting && (await beginPass(engine, space, shift));
      const pass = dream?.passes.find(({ state }) => state === 'RUNNING');
      const ended = dream && pass && (await runPass(engine, job, shift, dream, pass));
      return async (tx) => {
        await lockSpace(tx, space);
        const [stored] = ended ? await listDreams(tx, space, { id: dream.id, unfinished: true }) : [];
        if (stored && ended) {
          await saveDream(tx, space, withPass(stored, ended, engine.clock.now()));
          if (ended.unfinished) await oweDream(tx, space, engine.clock.now() + GO_ON_AFTER_MS);
        }
        await goOn(engine, space, 0)(tx);
      };
    },
  };
}

function goOn({ queue }: Engine, space: string, delayMs: number): Commit {
  return async (tx) => {
    await lockSpace(tx, space);
    if ((await listDreams(tx, space, { unfinished: true })).length > 0) queue.enqueue(tx, [dreamJob(space, delayMs)]);
  };
}

/** A dream is over all that was written before it, so it waits until that is indexed and extracted. */
async function isEarly({ graph, queue, clock }: Engine, space: string, { queuedAt }: Dream): Promise<boolean> {
  const { oldest } = await queue.backlog(graph, space);
  return oldest !== undefined && (oldest <= queuedAt || clock.now() - queuedAt < FOLLOW_UPS_MS);
}

async function beginPass({ clock }: Engine, space: string, shift: Shift): Promise<Dream | undefined> {
  let begun: Dream | undefined;
  await shift.checkpoint([], async (tx) => {
    await lockSpace(tx, space);
    const dream = (await listDreams(tx, space, { unfinished: true })).at(-1);
    const pass = dream?.passes.find((other) => !isOver(other));
    if (!dream || !pass) return;
    if (dream.state === 'QUEUED')
      await noteDreamStart(
        tx,
        space,
        dream.passes.some(({ phase }) => phase === 'REM'),
      );
    const running: Dream = { ...dream, state: 'RUNNING', startedAt: dream.startedAt ?? clock.now() };
    begun = withPass(running, { ...pass, state: 'RUNNING' }, clock.now());
    await saveDream(tx, space, begun);
  });
  return begun;
}

/** The pass as it ended. After an interruption it is still running, and the next job takes it up. */
async function runPass(
  engine: Engine,
  job: LeasedJob,
  shift: Shift,
  dream: Dream,
  pass: PassRecord,
): Promise<PassRecord> {
  const { space, id } = job;
  const head = await corpusHead(engine.graph, space);
  // The whole space has just been erased, and the dream with it.
  if (!head) return pass;
  const allowance = allowanceOf(dream, pass);
  const context = new PassContext({ engine, space, shift, dream, pass, allowance, head });
  const end = (state: PassRecord['state'], ...reasons: string[]): PassRecord => {
    const { record, modelClient } = context;
    const reason = [...reasons, record.reason, ...modelClient.remarks].filter(Boolean).join(' ') || undefined;
    // With no tokens at all, a later dream would get no further.
    const unfinished = record.unfinished || (modelClient.denied && dream.budget.tokens > 0);
    return { ...record, state, reason, progress: 1, unfinished };
  };
  if (job.attempts > MOST_STARTS) return end('FAILED', `Its server stopped ${MOST_STARTS} times while it ran.`);
  if (pass.seconds >= allowance.seconds) return { ...end('SKIPPED', "The dream's time ran out."), unfinished: true };
  try {
    await PASS_WORK[pass.name](context);
    return end(context.modelClient.failure ? 'FAILED' : 'SUCCEEDED');
  } catch (error) {
    if (error instanceof Skip) return end('SKIPPED', error.message);
    if (shift.stopping.aborted) throw new Stop();
    // This throws if Neo4j is down, and then the job waits for it.
    const erased = (await corpusHead(engine.graph, space))?.erasures !== head.erasures;
    if (error instanceof Interruption || erased) return context.record;
    if (error instanceof ReverieError) return { ...end('FAILED', error.message), unfinished: error instanceof Outage };
    engine.log.error({ id, space, pass: pass.name, err: error }, 'A pass of a dream failed.');
    return end('FAILED', `Internal error. The server's log has it under ${id}.`);
  }
}
