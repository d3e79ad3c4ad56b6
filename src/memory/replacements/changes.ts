import { badInput } from '../../domain/errors.ts';
import { checkTimeZone, LATEST, NEVER, readMoment } from '../../domain/moment.ts';
import type { CitedReplacement, ReplacementStatus } from '../../domain/replacement.ts';
import { replacementsIn } from '../../graph/replacements.ts';
import type { Engine } from '../engine.ts';
import { settleUntil } from '../facts/timeline.ts';
import { checkWindow } from '../lists.ts';
import { cite } from './cite.ts';

export interface ChangesInput extends Partial<Record<'from' | 'to' | 'knownAt' | 'timeZone', string | null>> {
  statuses: ReplacementStatus[];
  limit: number;
  offset: number;
}

/** What was replaced in a period, newest first. */
export async function changes(
  engine: Engine,
  space: string,
  input: ChangesInput,
): Promise<{ knownAt: number; found: CitedReplacement[] }> {
  const { statuses, limit, offset, timeZone } = input;
  checkTimeZone('timeZone', timeZone);
  checkWindow(input);
  const from = readMoment('from', input.from, timeZone)?.occurredAt ?? -NEVER;
  const to = readMoment('to', input.to, timeZone)?.lastInstant ?? NEVER;
  if (to < from) throw badInput('to is earlier than from. Swap them.');
  const knownAt = readMoment('knownAt', input.knownAt, timeZone)?.lastInstant ?? LATEST;
  await settleUntil(engine, space, knownAt);
  const found = await replacementsIn(engine.graph, space, { from, to, knownAt, statuses, limit, offset });
  return { knownAt, found: await cite(engine.graph, space, found) };
}
