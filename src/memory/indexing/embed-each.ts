import { Outage } from '../../domain/errors.ts';
import type { VectorIndex } from './vector-index.ts';

/** A vector for each text, or the error that this one text causes. A batch that fails is halved until the culprits stand alone. */
export async function embedEach(index: VectorIndex, texts: string[]): Promise<(Float32Array | Error)[]> {
  if (texts.length === 0) return [];
  try {
    return await index.embedder.embed(texts);
  } catch (error) {
    if (error instanceof Outage || !(error instanceof Error)) throw error;
    // Throws an outage if the fault is the embedder's, and not a text's.
    await index.probe();
    if (texts.length === 1) return [error];
    const middle = texts.length >> 1;
    return [...(await embedEach(index, texts.slice(0, middle))), ...(await embedEach(index, texts.slice(middle)))];
  }
}
