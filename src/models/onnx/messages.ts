import type { ModelFiles } from './model-files.ts';

export interface EmbedRequest {
  id: number;
  model: ModelFiles;
  text: string;
  urgent: boolean;
}

export type EmbedReply = { id: number; vector: Float32Array } | { id: number; error: string };
