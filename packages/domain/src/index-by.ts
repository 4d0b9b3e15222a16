/** Groups items, in their order, under each of their keys. */
export function indexBy<Item, Key>(items: Item[], keysOf: (item: Item) => Key[]): Map<Key, Item[]> {
  const index = new Map<Key, Item[]>();
  for (const item of items) {
    for (const key of keysOf(item)) {
      const held = index.get(key);
      if (held) held.push(item);
      else index.set(key, [item]);
    }
  }
  return index;
}
