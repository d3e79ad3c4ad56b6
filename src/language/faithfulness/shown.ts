/** Stored text as the model is shown it. */
export interface Shown {
  text: string;
  speaker?: string;
  /** An ISO day. */
  date: string;
}
