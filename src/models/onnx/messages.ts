import type { ModelFiles } from './model-files.ts';

import type { Head } from './reader-model.ts';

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

export interface Reading {
  task: 'read';
  model: ModelFiles;
  head: Head;
  text: string;
  subject: string;
  urgent: boolean;
}

/** What the model thread does without a pause. */
export type Step = Embedding | Scoring | Reading;

export interface Outputs {
  embed: Float32Array;
  score: number;
  read: number | undefined;
}

export type ModelRequest = Step & { id: number };
export type ModelReply = { id: number; output: Outputs[Step['task']] } | { id: number; error: string };
