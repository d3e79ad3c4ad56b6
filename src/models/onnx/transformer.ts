import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Tokenizer } from '@huggingface/tokenizers';
import { mapValues, pick } from 'es-toolkit';
import ort from 'onnxruntime-node';
import type { ModelFiles } from './model-files.ts';

export interface Transformer {
  tokenizer: Tokenizer;
  /** The most tokens for one run, the model's own marks included. */
  window: number;
  outputNames: readonly string[];
  /** One sequence a run: with 8-bit weights, the others in a batch would change its result. */
  run(ids: number[], segments?: number[]): Promise<Record<string, Float32Array>>;
}

/** Attention costs the square of the length, so even a model that reads more is given this much at a time. */
const LONGEST_WINDOW = 512;

export async function loadTransformer({ folder, weights }: ModelFiles, threads: number): Promise<Transformer> {
  const read = async (file: string): Promise<Record<string, number>> =>
    JSON.parse(await readFile(join(folder, file), 'utf8'));
  const tokenizerConfig = await read('tokenizer_config.json');
  const tokenizer = new Tokenizer(await read('tokenizer.json'), tokenizerConfig);
  const limits = [tokenizerConfig.model_max_length, (await read('config.json')).max_position_embeddings];
  const window = Math.min(...limits.map((limit) => limit ?? LONGEST_WINDOW), LONGEST_WINDOW);
  const session = await ort.InferenceSession.create(weights, { intraOpNumThreads: threads });

  async function run(ids: number[], segments: number[] = ids.map(() => 0)): Promise<Record<string, Float32Array>> {
    const inputs: Record<string, number[]> = {
      input_ids: ids,
      attention_mask: ids.map(() => 1),
      token_type_ids: segments,
    };
    const tensors = mapValues(
      pick(inputs, session.inputNames),
      (values) => new ort.Tensor('int64', BigInt64Array.from(values, BigInt), [1, ids.length]),
    );
    return mapValues(await session.run(tensors), ({ data }) => data as Float32Array);
  }

  return { tokenizer, window, outputNames: session.outputNames, run };
}
