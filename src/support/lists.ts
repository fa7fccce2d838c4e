/** Map.groupBy, which Node 20 lacks. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export const unique = <Item>(items: Iterable<Item>): Item[] => [...new Set(items)];

export function sum<Item>(items: readonly Item[], valueOf: (item: Item) => number): number {
  return items.reduce((total, item) => total + valueOf(item), 0);
}

/** The first of the items that score highest. */
export function maxBy<Item>(items: readonly Item[], scoreOf: (item: Item) => number): Item | undefined {
  let winner: { item: Item; score: number } | undefined;
  for (const item of items) {
    const score = scoreOf(item);
    if (!winner || score > winner.score) winner = { item, score };
  }
  return winner?.item;
}

/** The leading items whose sizes add up to at most `limit`. */
export function takeWithin<Item>(items: readonly Item[], limit: number, sizeOf: (item: Item) => number): Item[] {
  let total = 0;
  const end = items.findIndex((item) => (total += sizeOf(item)) > limit);
  return items.slice(0, end < 0 ? undefined : end);
}

/** Orders by code unit, which is the same on every machine. */
export const compareText = (a: string, b: string): number => Number(a > b) - Number(a < b);

/** Orders lists of numbers by their first difference. */
export const compareOrder = (a: number[], b: number[]): number =>
  a.map((value, index) => value - (b[index] ?? 0)).find((difference) => difference !== 0) ?? 0;

/** The last item with each key, in the place of the first. */
export function lastOfEach<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[] {
  return [...new Map(items.map((item) => [keyOf(item), item])).values()];
}

/** Remembers each result by its key, which is compared as JSON. */
export function memoized<Key, Value>(get: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<string, Value>();
  return (key) => {
    const value = known.get(JSON.stringify(key)) ?? get(key);
    known.set(JSON.stringify(key), value);
    return value;
  };
}
