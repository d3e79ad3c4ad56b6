import { randomUUID } from 'node:crypto';
import { type Action, type AuditEvent, type Author, type Change, isUndoable, type Subject } from '../domain/audit.ts';
import { dateTime, only, type Runner, type Transaction } from './graph.ts';

export interface AuditQuery {
  id?: string | null;
  action?: Action | null;
  actor?: string | null;
  about?: string | null;
  since: number;
  before: number;
  limit: number;
}

interface ChangesRow {
  id: string;
  recordedAt: number;
  changes: string[];
  nameBefore?: string;
  nameAfter?: string;
}

type Stored = [Subject, id: string, before: string | null, after: string | null, assertionIds?: string[]];

function encoded({ subject, id, before, after, assertionIds }: Change): string {
  const versions = subject === 'NAME' ? [null, null] : [before, after];
  return JSON.stringify([subject, id, ...versions, ...(assertionIds ? [assertionIds] : [])]);
}

function decoded(text: string, { nameBefore, nameAfter, recordedAt }: ChangesRow): Change {
  const [subject, id, before, after, assertionIds] = JSON.parse(text) as Stored;
  if (subject === 'NAME') return { subject, id, before: nameBefore, after: nameAfter };
  return { subject, id, before: before ?? undefined, after: after ?? undefined, assertionIds, recordedAt };
}

/** A write changes one name at most. It gets properties of its own, which an erasure can take away. */
export function addEvent(
  tx: Transaction,
  { space, actor, keyId }: Author,
  action: Action,
  recordedAt: number,
  changes: Change[],
): void {
  if (changes.length === 0) return;
  const { id: namedId, before: nameBefore, after: nameAfter } = changes.find(({ subject }) => subject === 'NAME') ?? {};
  const event = {
    ...{ id: randomUUID(), space, actor, keyId, action, namedId, nameBefore, nameAfter },
    recordedAt: dateTime(recordedAt),
    changes: changes.map(encoded),
    changeCount: BigInt(changes.length),
    undoable: changes.some(isUndoable),
  };
  tx.send('audit/add', { event });
}

/** Newest first. */
export async function listEvents(runner: Runner, space: string, query: AuditQuery): Promise<AuditEvent[]> {
  const { id = null, action = null, actor = null, about, since, before, limit } = query;
  const rows = await runner.run<{ event: AuditEvent }>('audit/list', {
    ...{ space, id, action, actor, limit },
    about: about == null ? null : JSON.stringify(about),
    since: dateTime(since),
    before: dateTime(before),
  });
  return rows.map(({ event }) => event);
}

/** By event. Those recorded by `since` have expired, whether or not they have been deleted yet. */
export async function changesOf(
  runner: Runner,
  space: string,
  ids: readonly string[],
  { since, ...window }: { since: number; limit: number; offset: number },
): Promise<Map<string, Change[]>> {
  const rows = await runner.run<ChangesRow>('audit/changes', { space, ids, ...window });
  return new Map(
    rows
      .filter(({ recordedAt }) => recordedAt > since)
      .map((row) => [row.id, row.changes.map((text) => decoded(text, row))]),
  );
}

export async function forgetNames(runner: Runner, space: string, entityIds: string[]): Promise<void> {
  if (entityIds.length > 0) await runner.run('audit/forget-names', { space, ids: entityIds });
}

export async function deleteOldEvents(runner: Runner, until: number): Promise<void> {
  while (only(await runner.run<{ count: number }>('audit/delete-old', { until: dateTime(until) })).count > 0);
}
