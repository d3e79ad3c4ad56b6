import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Tokenizer } from '@huggingface/tokenizers';
import { chunk, pick } from 'es-toolkit';
import ort from 'onnxruntime-node';
import { addScaled, toUnitLength } from '../../domain/vector.ts';
import type { ModelFiles } from './model-files.ts';

export type Embed = (text: string) => Promise<Float32Array>;

/** Attention costs the square of the length, so even a model that reads more is given this much at a time. */
const LONGEST_WINDOW = 512;

/** Loads a model that embeds a text as the mean of its tokens' vectors. */
export async function loadSentenceModel({ folder, weights }: ModelFiles, threads: number): Promise<Embed> {
  const read = async (file: string): Promise<Record<string, number>> =>
    JSON.parse(await readFile(join(folder, file), 'utf8'));
  const tokenizerConfig = await read('tokenizer_config.json');
  const tokenizer = new Tokenizer(await read('tokenizer.json'), tokenizerConfig);
  const limits = [tokenizerConfig.model_max_length, (await read('config.json')).max_position_embeddings];
  const window = Math.min(...limits.map((limit) => limit ?? LONGEST_WINDOW), LONGEST_WINDOW);
  const session = await ort.InferenceSession.create(weights, { intraOpNumThreads: threads });

  // One text a run: with 8-bit weights, a batch's other texts would change its vector.
  async function addTokenVectors(ids: number[], sum: Float32Array | undefined): Promise<Float32Array> {
    const tensor = (values: number[]): InstanceType<typeof ort.Tensor> =>
      new ort.Tensor('int64', BigInt64Array.from(values, BigInt), [1, ids.length]);
    const inputs: Record<string, InstanceType<typeof ort.Tensor>> = {
      input_ids: tensor(ids),
      attention_mask: tensor(ids.map(() => 1)),
      token_type_ids: tensor(ids.map(() => 0)),
    };
    const outputs = await session.run(pick(inputs, session.inputNames));
    const states = outputs.last_hidden_state ?? outputs.token_embeddings;
    if (!states) throw new Error(`it is no embedding model: its outputs are ${session.outputNames.join(', ')}`);
    const values = states.data as Float32Array;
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
