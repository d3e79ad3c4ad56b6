import { sumBy, takeWhile, union } from 'es-toolkit';
import { digestOf } from '../digest.ts';
import { LIMITS } from '../limits.ts';
import type { Memory } from '../memory.ts';
import { type Kept, stateOf, textOf } from './kept.ts';
import { labelled, readParts, wordsUnder, writeParts } from './parts.ts';

const STANDARD_BLOCKS = ['persona', 'user', 'current_projects'] as const;

export interface CoreBlock {
  name: string;
  version: number;
  text: string;
  description?: string;
  locked: boolean;
  /** Absent until it is first written. */
  kept?: Kept;
  digest?: Memory;
  content: string;
  knownAt: number;
}

export const bytesOf = (text: string): number => Buffer.byteLength(text);

/** The key of the cache entry that holds a block's digest. */
export const digestKeyOf = (name: string): string => digestOf(['core block', name]);

export function writeBlock({ text, description }: Pick<CoreBlock, 'text' | 'description'>): string {
  return writeParts([...labelled('Text', text), ...labelled('Description', description)]);
}

export function blockOf(name: string, kept: Kept | undefined, knownAt: number): CoreBlock {
  const parts = kept ? readParts(textOf(kept)) : [];
  const text = wordsUnder('Text', parts).join('');
  const [description] = wordsUnder('Description', parts);
  const content = kept && stateOf(kept) === 'QUARANTINED' ? '' : text;
  return {
    name,
    version: kept?.version ?? 0,
    text,
    description,
    locked: kept?.locked ?? false,
    kept,
    content,
    knownAt,
  };
}

/** The standard ones are always there. */
export function blocksOf(written: Kept[], knownAt: number): CoreBlock[] {
  const byName = new Map(written.map((kept) => [kept.title ?? '', kept]));
  return union<string>(STANDARD_BLOCKS, [...byName.keys()].sort()).map((name) =>
    blockOf(name, byName.get(name), knownAt),
  );
}

/** What was written has the room first. The digests share the rest, in whole lines, and are quoted. */
export function withDigests(blocks: CoreBlock[], digests: Map<string, Memory>): CoreBlock[] {
  let room = LIMITS.coreBytes - sumBy(blocks, ({ content }) => bytesOf(content));
  let waiting = digests.size;
  return blocks.map((block) => {
    const digest = digests.get(block.name);
    if (!digest) return block;
    let share = room / waiting--;
    const quoted = digest.text
      .split('\n')
      .slice(1)
      .map((line) => `> ${line}`);
    const lines = takeWhile(quoted, (line) => {
      share -= bytesOf(line) + 1;
      return share >= 0;
    });
    room -= sumBy(lines, (line) => bytesOf(line) + 1);
    return { ...block, digest, content: [block.content, ...lines].filter(Boolean).join('\n') };
  });
}
