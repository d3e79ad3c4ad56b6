import { groupBy } from 'es-toolkit';
import type { Memory } from '../../domain/memory.ts';
import { isSaidBefore, memoryIdsIn, type Quote, type Replacement, replacementOf } from '../../domain/replacement.ts';
import type { Span } from '../../domain/span.ts';
import { memoriesWithFacets, type NewPassage } from '../../graph/memories.ts';
import { replacementsTouching, saveReplacements } from '../../graph/replacements.ts';
import type { SpaceWrite } from '../../graph/spaces.ts';

/** An edit gives a passage a new id. A verdict on words that it leaves as they were goes with them. */
export async function carryOver(write: SpaceWrite, expired: Memory[], added: NewPassage[]): Promise<void> {
  if (expired.length === 0 || added.length === 0) return;
  const { tx, space, recordedAt } = write;
  const old = new Map(expired.map((memory) => [memory.id, memory]));
  const touching = await replacementsTouching(tx, space, [...old.keys()], recordedAt - 1);
  if (touching.length === 0) return;

  const heirs = groupBy(added, ({ documentId }) => documentId);
  const placeOf = (quote: Quote): Quote | undefined => {
    const memory = old.get(quote.memoryId);
    if (!memory) return quote;
    const words = memory.text.slice(quote.from, quote.to);
    const heir = heirs[memory.documentId]?.find(({ turn, text }) => turn === memory.turn && text.includes(words));
    const from = heir?.text.indexOf(words) ?? 0;
    return heir && { memoryId: heir.id, from, to: from + words.length };
  };
  const moved = touching.flatMap((one): Replacement | [] => {
    const [earlier, later] = [placeOf(one.earlier), placeOf(one.later)];
    return earlier && later ? { ...one, earlier, later } : [];
  });
  const memories = new Map(
    (await memoriesWithFacets(tx, space, memoryIdsIn(moved))).map(({ memory }) => [memory.id, memory]),
  );
  const inPlace = ({ memoryId, ...span }: Quote): Span & { memory: Memory } => ({
    ...span,
    memory: memories.get(memoryId) as Memory,
  });
  const carried = moved.flatMap(({ status, probability, ...quotes }) => {
    const [earlier, later] = [inPlace(quotes.earlier), inPlace(quotes.later)];
    // A new date may have turned them round. Their arrival says nothing, as one has only just been stored again.
    return isSaidBefore(later.memory, earlier.memory) || earlier.memory.expiredAt
      ? []
      : replacementOf(earlier, later, { status, probability, recordedAt });
  });
  await saveReplacements(write, carried);
}
