import type { Document, Memory } from '../../domain/memory.ts';
import { LATEST } from '../../domain/moment.ts';
import { documentsByKey } from '../../graph/documents.ts';
import { passagesOf, passagesOfTurns } from '../../graph/memories.ts';
import type { SpaceWrite } from '../../graph/spaces.ts';
import type { Draft } from './draft.ts';

/** A stored document, with those of its current passages that a write could change, in order. */
export interface Held {
  document: Document;
  passages: Memory[];
}

/** By key. An append reads only the turns that it names, so its cost doesn't grow with the conversation. */
export async function readHeld({ tx, space }: SpaceWrite, drafts: Draft[]): Promise<Map<string | undefined, Held>> {
  const documents = await documentsByKey(
    tx,
    space,
    drafts.flatMap(({ input }) => input.key ?? []),
  );
  const inputs = new Map(drafts.map(({ input }) => [input.key, input]));
  const wholes: string[] = [];
  const turns: { documentId: string; key: string }[] = [];
  for (const { id, key, form, title } of documents) {
    const input = inputs.get(key);
    const retitled = input?.title !== undefined && (input.title ?? undefined) !== title;
    if (form === 'TEXT' || retitled) wholes.push(id);
    else for (const turn of input?.turns ?? []) if (turn.key != null) turns.push({ documentId: id, key: turn.key });
  }
  const byId = new Map(documents.map((document): [string, Held] => [document.id, { document, passages: [] }]));
  for (const passage of [
    ...(await passagesOf(tx, space, wholes, LATEST)),
    ...(await passagesOfTurns(tx, space, turns)),
  ]) {
    byId.get(passage.documentId)?.passages.push(passage);
  }
  return new Map([...byId.values()].map((held) => [held.document.key, held]));
}
