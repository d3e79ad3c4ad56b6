import { messageOf, ReverieError } from '../../domain/errors.ts';
import type { VectorIndex } from './vector-index.ts';

/** A vector for each text, or the error that this one text causes. A batch that fails is halved until the culprits stand alone. */
export async function embedEach(index: VectorIndex, texts: string[]): Promise<(Float32Array | Error)[]> {
  if (texts.length === 0) return [];
  try {
    return await index.embedder.embed(texts);
  } catch (error) {
    // Throws an outage if the fault is the embedder's. If it isn't, even a timeout or a lost connection was caused by the texts.
    await index.probe();
    if (texts.length === 1) return [new ReverieError('UNAVAILABLE', messageOf(error), { cause: error })];
    const middle = texts.length >> 1;
    return [...(await embedEach(index, texts.slice(0, middle))), ...(await embedEach(index, texts.slice(middle)))];
  }
}
