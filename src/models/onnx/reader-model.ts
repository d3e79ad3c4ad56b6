import { join } from 'node:path';
import ort from 'onnxruntime-node';
import type { ModelFiles } from './model-files.ts';
import { loadTokenizer, tensorOf } from './transformer.ts';

/** In the order of the model's logits. */
const HEADS = ['replaces', 'answers'] as const;
export type Head = (typeof HEADS)[number];

export type ReadPair = (head: Head, evidence: string, subject: string) => Promise<number | undefined>;

/** Outside these logits, the later layers seldom overturn the early ones. A replacement is always read to the end. */
const IN_DOUBT: Record<Head, [number, number]> = { replaces: [-3.5, Number.POSITIVE_INFINITY], answers: [-3, 2.5] };
/** Unknown pieces are emoji, or else letters of another script. */
const MOST_UNKNOWN = 0.2;
const CHARACTERS_PER_TOKEN = 16;

/** Lays a pair out as train/reader/main.py does, and gives one head's probability. */
export async function loadReader({ folder }: ModelFiles, threads: number): Promise<ReadPair> {
  const { tokenizer, longest } = await loadTokenizer(folder);
  const open = (file: string): Promise<ort.InferenceSession> =>
    ort.InferenceSession.create(join(folder, file), { intraOpNumThreads: threads });
  const [lower, upper] = [await open('lower.onnx'), await open('upper.onnx')];
  const [opening, separator, unknown] = ['[CLS]', '[SEP]', '[UNK]'].map((mark) => tokenizer.token_to_id(mark));
  const idsOf = (text: string, most: number): number[] =>
    tokenizer
      // Brackets would let a text spell the model's own marks.
      .encode(
        text
          .slice(0, most * CHARACTERS_PER_TOKEN)
          .replaceAll('[', '(')
          .replaceAll(']', ')'),
        { add_special_tokens: false },
      )
      .ids.slice(0, most);
  const isForeign = (ids: number[]): boolean => ids.filter((id) => id === unknown).length > MOST_UNKNOWN * ids.length;

  return async (head: Head, evidence: string, subject: string): Promise<number | undefined> => {
    const second = idsOf(head === 'answers' ? `? ${subject}` : subject, longest / 2);
    const first = idsOf(evidence, longest - second.length - 3);
    if (isForeign(first) || isForeign(second)) return undefined;
    const logitIn = ({ logits }: Record<string, ort.Tensor>): number => Number(logits?.data[HEADS.indexOf(head)]);
    const early = await lower.run({
      input_ids: tensorOf([opening, ...first, separator, ...second, separator] as number[]),
    });
    const [least, most] = IN_DOUBT[head];
    const isPlain = logitIn(early) < least || logitIn(early) > most;
    return 1 / (1 + Math.exp(-logitIn(isPlain ? early : await upper.run({ states: early.states as ort.Tensor }))));
  };
}
