/** The index of the first item that passes, in a list where all that pass come last. Its length if none does. */
export function firstIndex<Item>(items: readonly Item[], passes: (item: Item) => boolean): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (passes(items[middle] as Item)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The items whose time is from `from` up to and including `to`, in a list that is sorted by it. */
export function* between<Item extends { at: number }>(items: Item[], from: number, to: number): Generator<Item> {
  for (let index = firstIndex(items, ({ at }) => at >= from); index < items.length; index++) {
    const item = items[index] as Item;
    if (item.at > to) return;
    yield item;
  }
}

export function first<Item>(items: Iterable<Item>, passes: (item: Item) => boolean = () => true): Item | undefined {
  for (const item of items) if (passes(item)) return item;
  return undefined;
}
