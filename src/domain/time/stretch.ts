/** Epoch milliseconds, half-open. An open end is `-NEVER` or `NEVER`. */
export interface Stretch {
  from: number;
  until: number;
}
