import { NEVER } from '../../domain/moment.ts';
import type { Stretch } from '../../language/dates/stretch.ts';
import type { Entry } from './entry.ts';

/** By row, when a passage was said, and from when to when it tells of. Lists scan far quicker than entries. */
export class Times {
  readonly #saidAt: number[] = [];
  readonly #toldFrom: number[] = [];
  readonly #toldUntil: number[] = [];

  push({ occurredAt, told }: Entry): void {
    this.#saidAt.push(occurredAt);
    this.#toldFrom.push(told.reduce((first, { from }) => Math.min(first, from), NEVER));
    this.#toldUntil.push(told.reduce((last, { until }) => Math.max(last, until), -NEVER));
  }

  rowsTouching({ from, until }: Stretch): number[] {
    const [saidAt, toldFrom, toldUntil] = [this.#saidAt, this.#toldFrom, this.#toldUntil];
    const rows: number[] = [];
    for (let row = 0; row < saidAt.length; row++) {
      const said = saidAt[row] as number;
      if ((from <= said && said < until) || ((toldFrom[row] as number) < until && from < (toldUntil[row] as number)))
        rows.push(row);
    }
    return rows;
  }
}
