import { compact, differenceBy } from 'es-toolkit';
import { type Kept, RECALLED_KINDS, stateOf, textOf } from '../../domain/kept/kept.ts';
import { checkCount, LIMITS } from '../../domain/limits.ts';
import type { Memory } from '../../domain/memory.ts';
import { formatOccurrence, LATEST } from '../../domain/moment.ts';
import { shorten } from '../../domain/text/shorten.ts';
import { latelyUsedIds, listKept } from '../../graph/kept.ts';
import { heatsOf } from '../../graph/liveliness.ts';
import { anyMemories } from '../../graph/memories.ts';
import { costOf, quoted, writeCitation, writeMark } from '../citations.ts';
import type { Engine } from '../engine.ts';
import { asOfNow } from '../facts/as-of.ts';
import { outdatedInHits } from '../facts/outdated-derived.ts';
import { lastCheckpoint } from './checkpoints.ts';
import { coreBlocks } from './core-blocks.ts';

export interface Briefing {
  checkpoint?: Kept;
  pinned: Kept[];
  hot: Memory[];
  context: string;
  notices: string[];
}

const HOT = { shown: 10, read: 200 };
/** The share of the budget that the checkpoint may take from the rest. */
const CHECKPOINT_SHARE = 0.5;

export async function briefing(
  engine: Engine,
  space: string,
  session: string | null | undefined,
  tokenBudget: number,
): Promise<Briefing> {
  checkCount('tokenBudget', tokenBudget, LIMITS.tokenBudget);
  const { graph, clock } = engine;
  const checkpoint = await lastCheckpoint(graph, space, session);
  const [blocks, pinned, used] = await Promise.all([
    coreBlocks(graph, space),
    listKept(graph, space, { kinds: RECALLED_KINDS, states: ['ACTIVE'], pinned: true, limit: LIMITS.items }),
    hottest(engine, space),
  ]);
  const pinnedPassages = pinned.flatMap(({ passages }) => passages);
  const hot = differenceBy(used, pinnedPassages, ({ id }) => id).slice(0, HOT.shown);
  const memories = [...pinnedPassages, ...hot];
  const outdated = await outdatedInHits(
    graph,
    asOfNow(space, clock.now()),
    memories.map((memory) => ({ memory })),
  );
  const entryOf = (memory: Memory): string =>
    writeCitation(
      { memory, text: memory.text, marks: outdated.get(memory.id)?.map(writeMark) ?? [], alsoIn: [] },
      LATEST,
    );

  const page = new Page(tokenBudget);
  if (checkpoint) page.addCheckpoint(checkpoint, tokenBudget * CHECKPOINT_SHARE);
  for (const { name, kept } of blocks)
    if (kept && stateOf(kept) === 'QUARANTINED') page.withhold(`the text of the core block "${name}"`);
  const written = blocks.filter(({ content }) => content);
  page.add(
    'Core blocks',
    written.map(({ name, version, content }) => [`${name}, version ${version}`, ...quoted(content)].join('\n')),
  );
  page.add(
    'Pinned',
    pinned.map(({ passages }) => passages.map(entryOf).join('\n\n')),
  );
  page.add('Much used', hot.map(entryOf));
  return { checkpoint, pinned, hot, context: page.parts.join('\n\n'), notices: page.notices };
}

async function hottest({ graph, clock }: Engine, space: string): Promise<Memory[]> {
  const heats = new Map(await heatsOf(graph, space, await latelyUsedIds(graph, space, HOT.read, false), clock.now()));
  const memories = (await anyMemories(graph, space, [...heats.keys()])).map(({ memory }) => memory);
  return memories.sort((a, b) => (heats.get(b.id) ?? 0) - (heats.get(a.id) ?? 0));
}

/** Takes sections in order of need, and of each whatever still fits. */
class Page {
  readonly parts: string[] = [];
  readonly notices: string[] = [];
  #left: number;

  constructor(budget: number) {
    this.#left = budget;
  }

  add(title: string, entries: string[]): void {
    let heading: string | undefined = `## ${title}`;
    let omitted = 0;
    for (const entry of entries) {
      const part = compact([heading, entry]).join('\n');
      if (costOf(part) > this.#left) omitted++;
      else {
        this.parts.push(part);
        this.#left -= costOf(part);
        heading = undefined;
      }
    }
    if (omitted > 0)
      this.notices.push(
        `context leaves out ${omitted} of ${entries.length} under "${title}". Raise tokenBudget for more.`,
      );
  }

  withhold(what: string): void {
    this.notices.push(`context leaves out ${what}, which is quarantined. Review it in "quarantine".`);
  }

  addCheckpoint(checkpoint: Kept, room: number): void {
    if (stateOf(checkpoint) === 'QUARANTINED') {
      this.withhold('the checkpoint');
      return;
    }
    const text = textOf(checkpoint).trimEnd();
    const entryOf = (length: number): string =>
      [`Saved ${formatOccurrence(checkpoint)}`, ...quoted(shorten(text, length))].join('\n');
    let { length } = text;
    while (length > 1 && costOf(entryOf(length)) > room) length = Math.floor(length * 0.9);
    if (length < text.length)
      this.notices.push('context holds only the start of the checkpoint. Raise tokenBudget for more.');
    this.add('Checkpoint', [entryOf(length)]);
  }
}
