import { ReverieError } from '../domain/errors.ts';

export interface Reranker {
  /**
   * A cross-encoder's logit for each text as an answer to the query: higher is better, on no fixed scale. Only the opening
   * of a long query or text is read. When there is no model to ask, a `ReverieError` says why.
   */
  score(query: string, texts: string[]): Promise<number[]>;
  /** Gives up a download, and waits for the runs in hand. */
  close(): Promise<void>;
}

export const NO_RERANKER: Reranker = {
  score: () =>
    Promise.reject(
      new ReverieError('UNAVAILABLE', 'The reranker is turned off. Set REVERIE_RERANKER to a cross-encoder to use it.'),
    ),
  close: () => Promise.resolve(),
};
