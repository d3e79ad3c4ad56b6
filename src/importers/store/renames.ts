import { lstat } from 'node:fs/promises';
import { maxBy, sumBy, uniq } from 'es-toolkit';
import type { Request } from '../../client/client.ts';
import { piecesOf, withoutSpace } from '../../language/sentences.ts';
import { type Stored, storedFrom, textsOf } from './stored.ts';
import type { Wanted } from './wanted.ts';

interface Missing {
  stored: Stored;
  /** Of its different sentences, together. */
  size: number;
}

interface Index {
  byContent: Map<string | undefined, Stored[]>;
  bySentence: Map<string, Missing[]>;
}

/** The share of two texts that must be the same sentences. Notes from one template can share half. */
const ALIKE = 0.7;
/** A sentence that more have is a template's, and tells none of them apart. */
const MOST_HOLDERS = 50;

const sentencesIn = (text: string): string[] => uniq(piecesOf(text).map(withoutSpace)).filter(Boolean);

function add<Key, Value>(index: Map<Key, Value[]>, key: Key, value: Value): void {
  const held = index.get(key);
  if (held) held.push(value);
  else index.set(key, [value]);
}

/** A path that can't be looked at may still be there. */
const isGone = (path: string): Promise<boolean> =>
  lstat(path).then(
    () => false,
    (error: NodeJS.ErrnoException) => error.code === 'ENOENT',
  );

/** Tells which stored text a new file is, as git does: one whose own file has gone, and that has much the same words. */
export class Renames {
  /** The former keys that have been matched. */
  readonly taken = new Set<string>();
  readonly #request: Request;
  readonly #prefixes: string[];
  #index?: Promise<Index>;

  constructor(request: Request, prefixes: string[]) {
    this.#request = request;
    this.#prefixes = prefixes;
  }

  async formerOf({ text, content, holdsFacts }: Wanted): Promise<Stored | undefined> {
    if (text === undefined || holdsFacts) return undefined;
    this.#index ??= this.#read();
    const { byContent, bySentence } = await this.#index;
    const isFree = ({ key }: Stored): boolean => !this.taken.has(key);
    const former =
      byContent.get(content)?.find(isFree) ?? (bySentence.size > 0 ? this.#likest(text, bySentence) : undefined);
    if (former) this.taken.add(former.key);
    return former;
  }

  #likest(text: string, bySentence: Index['bySentence']): Stored | undefined {
    const sentences = sentencesIn(text);
    const shared = new Map<Missing, number>();
    for (const sentence of sentences) {
      const holders = bySentence.get(sentence) ?? [];
      for (const missing of holders.length <= MOST_HOLDERS ? holders : [])
        shared.set(missing, (shared.get(missing) ?? 0) + sentence.length);
    }
    const size = sumBy(sentences, ({ length }) => length);
    const likeness = ([missing, common]: [Missing, number]): number => (2 * common) / (size + missing.size);
    const alike = [...shared].filter((pair) => !this.taken.has(pair[0].stored.key) && likeness(pair) >= ALIKE);
    return maxBy(alike, likeness)?.[0].stored;
  }

  async #read(): Promise<Index> {
    const gone: Stored[] = [];
    for await (const stored of storedFrom(this.#request, this.#prefixes)) {
      const [path] = Object.keys(stored.provenance?.sources ?? {});
      if (path && !stored.provenance?.holdsFacts && (await isGone(path))) gone.push(stored);
    }
    const index: Index = { byContent: new Map(), bySentence: new Map() };
    for (const stored of gone) add(index.byContent, stored.provenance?.content, stored);
    const current = gone.filter(({ length }) => length > 0);
    for await (const [stored, text] of textsOf(this.#request, current)) {
      const sentences = sentencesIn(text);
      const missing = { stored, size: sumBy(sentences, ({ length }) => length) };
      for (const sentence of sentences) add(index.bySentence, sentence, missing);
    }
    return index;
  }
}
