/** Reverie's own model. Each answer is a probability, or undefined for a script that it can't read. */
export interface Reader {
  /** Whether the later statement makes the earlier untrue. `urgent` is for a caller who is waiting. */
  replaces(later: string, earlier: string, urgent: boolean): Promise<number | undefined>;
  answers(passage: string, question: string): Promise<number | undefined>;
  /** Waits for the runs in hand. Later calls end in an `Outage`. */
  close(): Promise<void>;
}
