import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { temporaryFolder } from './command.ts';

// Just enough of Protocol Buffers, and of onnx.proto's field numbers, to write a small graph.
const varint = (value) => (value < 128 ? [value] : [(value % 128) + 128, ...varint(value >> 7)]);
const number = (field, value) => [...varint(field * 8), ...varint(value)];
const bytes = (field, ...parts) => {
  const content = parts.flatMap((part) => [...Buffer.from(part)]);
  return [...varint(field * 8 + 2), ...varint(content.length), ...content];
};
const [FLOAT, INT64] = [1, 7];
const node = (operator, inputs, output, ...attributes) =>
  bytes(1, ...inputs.map((input) => bytes(1, input)), bytes(2, output), bytes(4, operator), ...attributes);
const asFloat = (input, output) =>
  node('Cast', [input], output, bytes(5, bytes(1, 'to'), number(3, FLOAT), number(20, 2)));
const constant = (name, value) => bytes(5, number(2, INT64), number(7, value), bytes(8, name));
const port = (field, name, type) => bytes(field, bytes(1, name), bytes(2, bytes(1, number(1, type))));

function countingModel(wordId) {
  const graph = [
    node('Equal', ['input_ids', 'word'], 'isWord'),
    asFloat('isWord', 'words'),
    asFloat('token_type_ids', 'segments'),
    node('Mul', ['words', 'segments'], 'inText'),
    node('ReduceSum', ['inText'], 'logits'),
    bytes(2, 'count'),
    constant('word', wordId),
    port(11, 'input_ids', INT64),
    port(11, 'token_type_ids', INT64),
    port(12, 'logits', FLOAT),
  ];
  return Buffer.from([...number(1, 7), ...bytes(7, ...graph), ...bytes(8, number(2, 13))]);
}

/** The files of a real, tiny cross-encoder, whose logit is how often a lower-case word occurs in the text. */
export function crossEncoderFiles(word) {
  const vocab = { '[UNK]': 0, '[CLS]': 1, '[SEP]': 2, [word]: 3 };
  const tokenizer = {
    added_tokens: [],
    normalizer: { type: 'Lowercase' },
    pre_tokenizer: { type: 'BertPreTokenizer' },
    post_processor: { type: 'BertProcessing', cls: ['[CLS]', 1], sep: ['[SEP]', 2] },
    decoder: null,
    model: { type: 'WordPiece', unk_token: '[UNK]', continuing_subword_prefix: '##', vocab },
  };
  return {
    'config.json': '{}',
    'tokenizer_config.json': '{}',
    'tokenizer.json': JSON.stringify(tokenizer),
    'onnx/model.onnx': countingModel(vocab[word]),
  };
}

/** A folder that holds those files, for the setting `reranker`. */
export function crossEncoderCounting(word, folder = temporaryFolder()) {
  for (const [name, content] of Object.entries(crossEncoderFiles(word))) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}
