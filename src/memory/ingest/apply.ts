import { saveDocuments } from '../../graph/documents.ts';
import { addPassages, expireMemories, markStale, relink } from '../../graph/memories.ts';
import type { SpaceWrite } from '../../graph/spaces.ts';
import { carryOver } from '../replacements/carry-over.ts';
import type { Plan } from './plan.ts';

const versionAt = (time: number | undefined): string | undefined =>
  time === undefined ? undefined : new Date(time).toISOString();
const stateOf = ({ quarantine }: { quarantine?: string }): string => (quarantine ? 'QUARANTINED' : 'ACTIVE');

/** Returns the ids of the memories whose vectors must follow. */
export async function applyPlans(write: SpaceWrite, plans: Plan[]): Promise<string[]> {
  if (plans.length === 0) return [];
  const documents = plans.map(({ document }) => document);
  const added = plans.flatMap((plan) => plan.added);
  const expired = plans.flatMap((plan) => plan.expired);
  const { journal, recordedAt } = write;
  for (const { document, changedAt } of plans)
    journal.note('DOCUMENT', [document.id], { before: versionAt(changedAt), after: versionAt(recordedAt) });
  for (const passage of expired)
    journal.note('MEMORY', [passage.id], { before: stateOf(passage), after: 'SUPERSEDED' });
  for (const passage of added) journal.note('MEMORY', [passage.id], { after: stateOf(passage) });
  saveDocuments(write, documents);
  await expireMemories(
    write,
    expired.map(({ id }) => id),
  );
  await addPassages(write, added);
  relink(write, [...added, ...expired]);
  await carryOver(write, expired, added);
  const retagged = await markStale(
    write,
    documents.filter((document) => document.retagged).map(({ id }) => id),
  );
  return [...[...added, ...expired].map(({ id }) => id), ...retagged];
}
