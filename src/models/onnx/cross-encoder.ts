import type { ModelFiles } from './model-files.ts';
import { loadTransformer } from './transformer.ts';

export type ScorePair = (query: string, text: string) => Promise<number>;

/** Room for a question and a whole passage. It bounds the time for which one pair keeps a question's embedding waiting. */
const LONGEST_PAIR = 384;
/** The part of a full window that a long query keeps. */
const QUERY_SHARE = 0.25;
/** Far more than ordinary text has, so cutting by this first only spares the tokenizer work. */
const CHARACTERS_PER_TOKEN = 16;

/** Loads a model that reads a query and a text together, and gives one logit for how well the text answers. */
export async function loadCrossEncoder(files: ModelFiles, threads: number): Promise<ScorePair> {
  const { tokenizer, window, outputNames, run } = await loadTransformer(files, threads);
  const { post_processor: addMarks, model: vocabulary } = tokenizer;
  if (!addMarks) throw new Error("it is no cross-encoder: its tokenizer can't mark a pair of texts");
  const room = Math.min(window, LONGEST_PAIR) - addMarks([], [], true).tokens.length;
  const tokensOf = (text: string): string[] =>
    tokenizer.tokenize(text.slice(0, room * CHARACTERS_PER_TOKEN), { add_special_tokens: false });
  const addedIds = new Map([...tokenizer.get_added_tokens_decoder()].map(([id, { content }]) => [content, id]));
  const idOf = (token: string): number =>
    addedIds.get(token) ?? tokenizer.token_to_id(token) ?? vocabulary?.unk_token_id ?? 0;

  return async (query: string, text: string): Promise<number> => {
    // Cut alike for every text, so that the logits of one query can be compared.
    const asked = tokensOf(query).slice(0, Math.floor(room * QUERY_SHARE));
    const { tokens, token_type_ids: segments } = addMarks(asked, tokensOf(text).slice(0, room - asked.length), true);
    const { logits } = await run(tokens.map(idOf), segments);
    if (!logits) throw new Error(`it is no cross-encoder: its outputs are ${outputNames.join(', ')}`);
    if (logits.length !== 1) throw new Error(`it is no cross-encoder: it gives ${logits.length} logits, not one`);
    if (!Number.isFinite(logits[0])) throw new Error("it gave a score that isn't a number");
    return logits[0] as number;
  };
}
