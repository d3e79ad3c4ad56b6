import type { Runner } from './graph.ts';

/** The record of where one embedder's vectors are kept. One is active; the others wait to be dropped. */
export interface CollectionRecord {
  name: string;
  embedder: string;
  store: string;
  dimensions: number;
  /** The embedder's vector for a fixed text, which gives away another model under the same name. */
  fingerprint: number[];
  active: boolean;
  /** The store has made it. If the store then lacks it, its vectors were lost. */
  created: boolean;
}

export async function listCollections(runner: Runner): Promise<CollectionRecord[]> {
  return (await runner.run<{ collection: CollectionRecord }>('collections/list')).map(({ collection }) => collection);
}

export async function activeCollection(runner: Runner): Promise<CollectionRecord | undefined> {
  return (await listCollections(runner)).find(({ active }) => active);
}

/** Undefined unless the collection is the active one. */
export async function standingOf(
  runner: Runner,
  name: string,
  space: string,
  rebuildKind: string,
): Promise<{ rebuilding: boolean } | undefined> {
  return (await runner.run<{ rebuilding: boolean }>('collections/standing', { name, space, rebuildKind }))[0];
}

export async function lockCollections(tx: Runner): Promise<void> {
  await tx.run('collections/lock');
}

export async function saveCollection(runner: Runner, collection: CollectionRecord): Promise<void> {
  await runner.run('collections/save', { collection });
}

export async function markCreated(runner: Runner, name: string): Promise<void> {
  await runner.run('collections/mark-created', { name });
}

export async function forgetCollection(runner: Runner, name: string): Promise<void> {
  await runner.run('collections/forget', { name });
}
