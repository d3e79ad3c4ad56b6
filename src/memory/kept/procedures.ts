import type { Author } from '../../domain/audit.ts';
import { badInput } from '../../domain/errors.ts';
import { type Keeping, type Kept, textOf } from '../../domain/kept/kept.ts';
import { afterFailure, readProcedure, restepped, writeProcedure } from '../../domain/kept/procedure.ts';
import { checkCount, LIMITS } from '../../domain/limits.ts';
import { listKept } from '../../graph/kept.ts';
import type { Engine } from '../engine.ts';
import { checkItem, checkItems, checkKept, type KeptInput, needed, type Optional } from './input.ts';
import { countUse } from './shelve.ts';
import { type Suggestion, suggestionsFrom } from './suggestions.ts';
import { beginKeeping, type Change, held, type KeptWrite, keep, writing } from './write.ts';

export type ProcedureInput = KeptInput & Optional<{ trigger: string; steps: string[] }>;
export type OutcomeInput = { id: string; success: boolean } & Optional<{
  version: number;
  failedStep: number;
  reason: string;
  fix: string;
}>;

const EPISODES_READ = 200;

/** A new version has had no runs. */
function revised(
  write: KeptWrite,
  old: Kept | undefined,
  change: Change & { title: string; words: string },
): Promise<Kept> {
  const isNew = !old || change.words !== textOf(old) || change.title !== old.title;
  return keep(write, 'PROCEDURE', old, { ...change, keeping: isNew ? { successes: 0, failures: 0 } : {} });
}

export function saveProcedure(engine: Engine, author: Author, given: ProcedureInput): Promise<Kept> {
  checkKept(given);
  checkItem('trigger', given.trigger);
  checkItems('steps', given.steps);
  if (given.steps?.length === 0) throw badInput('steps is empty. Give at least one.');
  return writing(engine, author, given, async (write, input) => {
    const { id, version, tags, sourceIds } = input;
    const old = id == null ? undefined : await held(write, ['PROCEDURE'], id, version);
    const before = old && readProcedure(old);
    const title = needed('title', input.title ?? old?.title);
    const trigger = needed('trigger', input.trigger ?? before?.trigger);
    const steps = needed('steps', input.steps ? restepped(before?.steps ?? [], input.steps) : before?.steps);
    return revised(write, old, { title, words: writeProcedure({ trigger, steps }), tags, sourceIds });
  });
}

function checkOutcome({ id, success, failedStep, reason, fix }: OutcomeInput): void {
  checkKept({ id });
  checkItem('reason', reason);
  checkItem('fix', fix);
  if (success && failedStep != null) throw badInput('failedStep is given, and success is true. Leave one of them out.');
  if (failedStep == null && (reason ?? fix) != null)
    throw badInput(`${reason == null ? 'fix' : 'reason'} belongs to a step. Give failedStep too.`);
}

function counted(
  { successes = 0, failures = 0, totalSuccesses = 0, totalFailures = 0 }: Kept,
  success: boolean,
): Partial<Keeping> {
  return success
    ? { successes: successes + 1, totalSuccesses: totalSuccesses + 1 }
    : { failures: failures + 1, totalFailures: totalFailures + 1 };
}

export function recordOutcome(engine: Engine, author: Author, given: OutcomeInput): Promise<Kept> {
  checkOutcome(given);
  return writing(engine, author, given, async (write, { id, version, success, failedStep, reason, fix }) => {
    const old = await held(write, ['PROCEDURE'], id, version);
    const { trigger, steps } = readProcedure(old);
    const failed = failedStep == null ? undefined : steps[failedStep - 1];
    if (failedStep != null && !failed) throw badInput(`failedStep is ${failedStep}. Give 1 to ${steps.length}.`);
    let procedure = await keep(write, 'PROCEDURE', old, { keeping: counted(old, success) });
    if (failed) {
      const mended = steps.map((step) =>
        step === failed ? afterFailure(step, reason ?? undefined, fix ?? undefined) : step,
      );
      // The failure belongs to the old version, so that must be on record for an instant.
      const later = await beginKeeping(engine, write.tx, author);
      procedure = await revised(later, procedure, {
        title: old.title ?? '',
        words: writeProcedure({ trigger, steps: mended }),
      });
    }
    await countUse(write, procedure);
    return procedure;
  });
}

export async function suggestProcedures({ graph }: Engine, space: string, first: number): Promise<Suggestion[]> {
  checkCount('first', first, LIMITS.pageSize);
  const episodes = await listKept(graph, space, {
    kinds: ['EPISODE'],
    states: ['ACTIVE'],
    valence: 'POSITIVE',
    limit: EPISODES_READ,
  });
  const procedures = await listKept(graph, space, { kinds: ['PROCEDURE'], limit: LIMITS.pageSize });
  return suggestionsFrom(episodes, procedures).slice(0, first);
}
