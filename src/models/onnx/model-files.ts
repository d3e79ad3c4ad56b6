import { existsSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { messageOf, SetupError } from '../../domain/errors.ts';
import { type Download, downloadMissing, NotOffered, type OnProgress } from '../../downloads/download.ts';

export interface ModelFiles {
  folder: string;
  weights: string;
}

/** What a model is for, so that a message can name the setting to change. */
export interface ModelRole {
  variable: string;
  /** What that setting takes besides a model's name or a folder. */
  otherChoice: string;
}

export const EMBEDDER: ModelRole = { variable: 'REVERIE_EMBEDDER', otherChoice: 'ollama:NAME' };
export const RERANKER: ModelRole = { variable: 'REVERIE_RERANKER', otherChoice: 'none' };

interface Fetching {
  cache: string;
  onProgress: OnProgress;
  signal?: AbortSignal;
}

type Checks = Pick<Download, 'bytes' | 'sha256'>;

const HUB = 'https://huggingface.co';
const CONFIGURATION = ['config.json', 'tokenizer.json', 'tokenizer_config.json'];
/** In order of preference: 8-bit weights are a quarter of the size, and faster. */
const WEIGHTS = ['onnx/model_quantized.onnx', 'onnx/model.onnx'];

const PINNED: Record<string, { revision: string; files: Record<string, Checks> }> = {
  'Xenova/all-MiniLM-L6-v2': {
    revision: '751bff37182d3f1213fa05d7196b954e230abad9',
    files: {
      'config.json': { bytes: 650, sha256: '7135149f7cffa1a573466c6e4d8423ed73b62fd2332c575bf738a0d033f70df7' },
      'tokenizer.json': { bytes: 711_661, sha256: 'da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0' },
      'tokenizer_config.json': {
        bytes: 366,
        sha256: '9261e7d79b44c8195c1cada2b453e55b00aeb81e907a6664974b4d7776172ab3',
      },
      'onnx/model_quantized.onnx': {
        bytes: 22_972_370,
        sha256: 'afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1',
      },
    },
  },
  'Xenova/ms-marco-MiniLM-L-6-v2': {
    revision: 'a09144355adeed5f58c8ed011d209bf8ee5a1fec',
    files: {
      'config.json': { bytes: 824, sha256: 'd827779a72d27ae68cf878a6fc2e954542663fe21ca515d9f4783fc96be2d37e' },
      'tokenizer.json': { bytes: 711_396, sha256: 'd241a60d5e8f04cc1b2b3e9ef7a4921b27bf526d9f6050ab90f9267a1f9e5c66' },
      'tokenizer_config.json': {
        bytes: 1_242,
        sha256: '0b29c7bfc889e53b36d9dd3e686dd4300f6525110eaa98c76a5dafceb2029f53',
      },
      'onnx/model_quantized.onnx': {
        bytes: 23_143_499,
        sha256: 'e9d8ebf845c413e981c175bfe49a3bfa9b3dcce2a3ba54875ee5df5a58639fbe',
      },
    },
  },
};

const weightsIn = (folder: string): string | undefined => WEIGHTS.find((file) => existsSync(join(folder, file)));

/** Finds a model, given as an absolute path or as a name on Hugging Face, which is downloaded once. */
export async function locateModel(model: string, role: ModelRole, fetching: Fetching): Promise<ModelFiles> {
  const folder = isAbsolute(model) ? model : await download(model, role, fetching);
  const weights = weightsIn(folder);
  const lacking = CONFIGURATION.find((file) => !existsSync(join(folder, file)));
  if (!weights || lacking) {
    throw new SetupError(
      `The model folder ${folder} has no ${lacking ?? WEIGHTS.join(' or ')}. Point ${role.variable} at an ONNX export.`,
    );
  }
  return { folder, weights: join(folder, weights) };
}

/** For a model whose files are all there, but whose first run failed. */
export function unusable({ folder }: ModelFiles, { variable }: ModelRole, cause: unknown): SetupError {
  return new SetupError(`${messageOf(cause)} Delete ${folder} if it is damaged, or change ${variable}.`, { cause });
}

async function download(model: string, role: ModelRole, { cache, onProgress, signal }: Fetching): Promise<string> {
  const folder = join(cache, 'models', model);
  const { revision = 'main', files = {} } = PINNED[model] ?? {};
  const held = weightsIn(folder);
  let refusal: NotOffered | undefined;
  for (const weights of held ? [held] : WEIGHTS) {
    const wanted = [...CONFIGURATION, weights].map((file) => ({
      url: `${HUB}/${model}/resolve/${revision}/${file}`,
      file: join(folder, file),
      ...files[file],
    }));
    try {
      await downloadMissing(model, wanted, onProgress, signal);
      return folder;
    } catch (error) {
      if (!(error instanceof NotOffered)) throw error;
      refusal = error;
    }
  }
  throw new SetupError(
    `${refusal?.message} Set ${role.variable} to a public model with ONNX weights, a folder, or ${role.otherChoice}.`,
  );
}
