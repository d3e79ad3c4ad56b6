export type Signal = 'KEYWORD' | 'VECTOR' | 'CONTEXT' | 'TIME' | 'SELF' | 'LINK' | 'PAGERANK' | 'RERANK' | 'USE';

export interface Candidate {
  id: string;
  score: number;
}

export interface Contribution {
  signal: Signal;
  contribution: number;
}
