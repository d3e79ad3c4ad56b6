import type { ModelFiles } from './model-files.ts';

interface Embedding {
  task: 'embed';
  model: ModelFiles;
  text: string;
  urgent: boolean;
}

interface Scoring {
  task: 'score';
  model: ModelFiles;
  query: string;
  text: string;
}

/** What the model thread does without a pause. */
export type Step = Embedding | Scoring;

export interface Outputs {
  embed: Float32Array;
  score: number;
}

export type ModelRequest = Step & { id: number };
export type ModelReply = { id: number; output: Outputs[Step['task']] } | { id: number; error: string };
