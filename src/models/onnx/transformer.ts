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

const readConfig = async (folder: string, file: string): Promise<Record<string, number>> =>
  JSON.parse(await readFile(join(folder, file), 'utf8'));

export async function loadTokenizer(folder: string): Promise<{ tokenizer: Tokenizer; longest: number }> {
  const config = await readConfig(folder, 'tokenizer_config.json');
  const tokenizer = new Tokenizer(await readConfig(folder, 'tokenizer.json'), config);
  return { tokenizer, longest: Math.min(config.model_max_length ?? LONGEST_WINDOW, LONGEST_WINDOW) };
}

export function tensorOf(ids: number[]): ort.Tensor {
  return new ort.Tensor('int64', BigInt64Array.from(ids, BigInt), [1, ids.length]);
}

export async function loadTransformer({ folder, weights }: ModelFiles, threads: number): Promise<Transformer> {
  const { tokenizer, longest } = await loadTokenizer(folder);
  const window = Math.min(longest, (await readConfig(folder, 'config.json')).max_position_embeddings ?? longest);
  const session = await ort.InferenceSession.create(weights, { intraOpNumThreads: threads });

  async function run(ids: number[], segments: number[] = ids.map(() => 0)): Promise<Record<string, Float32Array>> {
    const inputs: Record<string, number[]> = {
      input_ids: ids,
      attention_mask: ids.map(() => 1),
      token_type_ids: segments,
    };
    const tensors = mapValues(pick(inputs, session.inputNames), tensorOf);
    return mapValues(await session.run(tensors), ({ data }) => data as Float32Array);
  }

  return { tokenizer, window, outputNames: session.outputNames, run };
}
