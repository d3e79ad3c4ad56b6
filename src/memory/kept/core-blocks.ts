import { sumBy } from 'es-toolkit';
import type { Author } from '../../domain/audit.ts';
import { badInput } from '../../domain/errors.ts';
import {
  blocksOf,
  bytesOf,
  type CoreBlock,
  digestKeyOf,
  withDigests,
  writeBlock,
} from '../../domain/kept/core-block.ts';
import { checkAtMost, LIMITS } from '../../domain/limits.ts';
import { LATEST } from '../../domain/moment.ts';
import { derivedByCacheKey, derivedById } from '../../graph/derived.ts';
import { cacheKeyOf } from '../../graph/dream-cache.ts';
import type { Runner } from '../../graph/graph.ts';
import { listKept } from '../../graph/kept.ts';
import type { Engine } from '../engine.ts';
import type { Optional } from './input.ts';
import { checkVersion, keep, writing } from './write.ts';

export type BlockInput = { name: string; version: number } & Optional<{
  text: string;
  description: string;
  locked: boolean;
}>;

/** The scope of the cache entries in which dreams put the blocks' digests. */
export const CORE_SCOPE = 'core';
const NAME = /^[\p{L}\p{N}_-]{1,64}$/u;

/** Without their digests. */
export async function writtenBlocks(runner: Runner, space: string, knownAt: number = LATEST): Promise<CoreBlock[]> {
  return blocksOf(await listKept(runner, space, { kinds: ['CORE_BLOCK'], knownAt, limit: LIMITS.coreBlocks }), knownAt);
}

export async function coreBlocks(runner: Runner, space: string, knownAt: number = LATEST): Promise<CoreBlock[]> {
  const blocks = await writtenBlocks(runner, space, knownAt);
  const names = new Map(
    blocks.filter(({ locked }) => !locked).map(({ name }) => [cacheKeyOf(CORE_SCOPE, digestKeyOf(name)), name]),
  );
  const filled = await derivedByCacheKey(runner, space, [...names.keys()], knownAt);
  const nameOf = new Map(filled.map(({ id, cacheKey }) => [id, names.get(cacheKey) as string]));
  const digests = await derivedById(runner, space, [...nameOf.keys()]);
  return withDigests(blocks, new Map(digests.map((digest) => [nameOf.get(digest.id) as string, digest])));
}

function checkBlock({ name, text, description }: BlockInput): void {
  if (!NAME.test(name)) throw badInput('name must be 1 to 64 letters, digits, "_" and "-". Correct it.');
  checkAtMost('text', bytesOf(text ?? ''), LIMITS.coreBytes, 'bytes', 'Shorten it, and keep the rest in notes.');
  checkAtMost('description', description?.length ?? 0, LIMITS.nameLength, 'characters', 'Shorten it.');
}

export function editCoreBlock(engine: Engine, author: Author, given: BlockInput): Promise<CoreBlock> {
  checkBlock(given);
  return writing(engine, author, given, async (write, input) => {
    const { name, version } = input;
    const blocks = await writtenBlocks(write.tx, write.space);
    const old = blocks.find((block) => block.name === name);
    const others = blocks.filter((block) => block !== old);
    checkVersion(`block "${name}"`, version, old?.version ?? 0);
    const text = (input.text ?? old?.text ?? '').trim();
    const description = (input.description ?? old?.description)?.trim() || undefined;
    const locked = input.locked ?? old?.locked ?? false;
    checkAtMost('With this one, the space', others.length + 1, LIMITS.coreBlocks, 'core blocks', 'Erase one first.');
    const bytes = sumBy([...others, { text }], (block) => bytesOf(block.text));
    checkAtMost(
      'With the other blocks, text',
      bytes,
      LIMITS.coreBytes,
      'bytes',
      'Shorten a block, and keep the rest in notes.',
    );
    const keeping = locked === (old?.locked ?? false) ? {} : { locked, version: version + 1 };
    await keep(write, 'CORE_BLOCK', old?.kept, { title: name, words: writeBlock({ text, description }), keeping });
    return (await coreBlocks(write.tx, write.space)).find((block) => block.name === name) as CoreBlock;
  });
}
