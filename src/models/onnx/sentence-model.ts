import { chunk } from 'es-toolkit';
import { addScaled, toUnitLength } from '../../domain/vector.ts';
import type { ModelFiles } from './model-files.ts';
import { loadTransformer } from './transformer.ts';

export type Embed = (text: string) => Promise<Float32Array>;

/** Loads a model that embeds a text as the mean of its tokens' vectors. */
export async function loadSentenceModel(files: ModelFiles, threads: number): Promise<Embed> {
  const { tokenizer, window, outputNames, run } = await loadTransformer(files, threads);

  async function addTokenVectors(ids: number[], sum: Float32Array | undefined): Promise<Float32Array> {
    const outputs = await run(ids);
    const values = outputs.last_hidden_state ?? outputs.token_embeddings;
    if (!values) throw new Error(`it is no embedding model: its outputs are ${outputNames.join(', ')}`);
    const total = sum ?? new Float32Array(values.length / ids.length);
    for (let at = 0; at < values.length; at += total.length) addScaled(total, values.subarray(at), 1);
    return total;
  }

  return async (text: string): Promise<Float32Array> => {
    const { ids } = tokenizer.encode(text);
    // Each window of a long text gets the opening and closing marks that the model expects.
    const [opening, closing] = [ids.slice(0, 1), ids.slice(-1)];
    const windows =
      ids.length <= window
        ? [ids]
        : chunk(ids.slice(1, -1), window - 2).map((part) => [...opening, ...part, ...closing]);
    let sum: Float32Array | undefined;
    for (const part of windows) sum = await addTokenVectors(part, sum);
    if (!sum?.every(Number.isFinite)) throw new Error("it gave a vector that isn't all numbers");
    return toUnitLength(sum);
  };
}
