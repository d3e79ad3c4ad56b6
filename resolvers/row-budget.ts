import { ReverieError } from '../src/domain/errors.ts';
import { LIMITS } from '../src/domain/limits.ts';

/** Each page is bounded, but pages within pages multiply. This bounds all of one operation's together. */
export class RowBudget {
  #spent = 0;

  /** Before reading, so that what would be refused costs nothing. */
  checkRoomFor(pages: number, size: number): void {
    if (size <= LIMITS.pageSize && this.#spent + pages * size > LIMITS.rowsPerOperation) throw refusal();
  }

  spend<Item>(items: Item[]): Item[] {
    this.#spent += items.length;
    if (this.#spent > LIMITS.rowsPerOperation) throw refusal();
    return items;
  }

  /** For each event of a subscription. */
  renew(): void {
    this.#spent = 0;
  }
}

function refusal(): ReverieError {
  const most = LIMITS.rowsPerOperation.toLocaleString('en');
  return new ReverieError(
    'LIMIT_EXCEEDED',
    `The operation's lists could hold over ${most} items. Lower first or limit, or nest less.`,
  );
}
