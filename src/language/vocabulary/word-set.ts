export type WordSet = ReadonlySet<string>;

/** Words are parted by white space. An underscore stands for the space inside an entry. */
export function wordSet(words: string): WordSet {
  return new Set(
    words
      .split(/\s+/)
      .filter(Boolean)
      .map((word) => word.replaceAll('_', ' ')),
  );
}
