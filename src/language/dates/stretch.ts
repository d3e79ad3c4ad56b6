/** Epoch milliseconds, half-open. An open end is `-NEVER` or `NEVER`. */
export interface Stretch {
  from: number;
  until: number;
}

export function liesIn({ from, until }: Stretch, moment: number): boolean {
  return from <= moment && moment < until;
}
