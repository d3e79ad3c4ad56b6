import type { Author } from '../../domain/audit.ts';
import { badInput, ReverieError } from '../../domain/errors.ts';
import { checkName } from '../../domain/limits.ts';
import { type Memory, stateAt } from '../../domain/memory.ts';
import { LATEST } from '../../domain/moment.ts';
import {
  Chains,
  type CitedReplacement,
  holds,
  isSaidBefore,
  isSameQuote,
  type Quoted,
  quoteOf,
  type Replacement,
  replacementOf,
} from '../../domain/replacement.ts';
import { keptById } from '../../graph/kept.ts';
import { memoriesWithFacets } from '../../graph/memories.ts';
import { chainsFrom, replacementById, replacementsTouching, saveReplacements } from '../../graph/replacements.ts';
import { beginWrite, type SpaceWrite } from '../../graph/spaces.ts';
import type { Engine } from '../engine.ts';
import { cite } from './cite.ts';
import { reopenFacts } from './end-facts.ts';
import { endFactsJobs } from './jobs.ts';

export interface QuoteInput {
  id: string;
  quote?: string | null;
}

type Verdict = 'CONFIRMED' | 'REJECTED';

/** A caller's word on some replacements. The reader never overturns it. */
async function decide(
  { queue }: Engine,
  write: SpaceWrite,
  replacements: Replacement[],
  status: Verdict,
): Promise<Replacement[]> {
  const decided = replacements.map((one) =>
    one.status === status ? one : { ...one, status, recordedAt: write.recordedAt },
  );
  for (const { id, status: before } of replacements) write.journal.note('REPLACEMENT', [id], { before, after: status });
  await saveReplacements(
    write,
    decided.filter((one) => !replacements.includes(one)),
  );
  if (status === 'REJECTED') await reopenFacts(write, decided);
  queue.enqueue(write.tx, endFactsJobs(write.space, decided));
  return decided;
}

function reviewing(
  engine: Engine,
  author: Author,
  work: (write: SpaceWrite) => Promise<Replacement[]>,
): Promise<CitedReplacement> {
  return engine.graph.transaction(async (tx) => {
    const write = await beginWrite(tx, author, 'REVIEW', engine.clock.now());
    return (await cite(tx, author.space, await work(write)))[0] as CitedReplacement;
  });
}

export function review(engine: Engine, author: Author, id: string, status: Verdict): Promise<CitedReplacement> {
  checkName('id', id);
  return reviewing(engine, author, async (write) => {
    const found = await replacementById(write.tx, write.space, id);
    if (!found)
      throw new ReverieError(
        'NOT_FOUND',
        'id names no replacement in this space. Its words may have been edited or erased.',
      );
    if (status === 'CONFIRMED') await checkNoCircle(write, found);
    return decide(engine, write, [found], status);
  });
}

export function addReplacement(
  engine: Engine,
  author: Author,
  given: Record<'earlier' | 'later', QuoteInput>,
): Promise<CitedReplacement> {
  return reviewing(engine, author, async (write) => {
    const { tx, space, recordedAt } = write;
    const [earlier, later] = [await find(write, 'earlier', given.earlier), await find(write, 'later', given.later)];
    if (isSameQuote(quoteOf(earlier), quoteOf(later)))
      throw badInput('earlier and later are the same words. Give two statements.');
    if (isSaidBefore(later.memory, earlier.memory))
      throw badInput('later was said before earlier. Swap them, or correct the date of one.');
    const added = replacementOf(earlier, later, { status: 'CONFIRMED', recordedAt });
    await checkNoCircle(write, added);
    const known = (await replacementsTouching(tx, space, [earlier.memory.id])).find(({ id }) => id === added.id);
    if (known) return decide(engine, write, [known], 'CONFIRMED');
    await saveReplacements(write, [added]);
    engine.queue.enqueue(tx, endFactsJobs(space, [added]));
    return [added];
  });
}

/** For a note that a caller vouches for. */
export async function rejectReplacementsOf(engine: Engine, write: SpaceWrite, passages: Memory[]): Promise<void> {
  const ids = passages.map(({ id }) => id);
  const touching = await replacementsTouching(write.tx, write.space, ids);
  await decide(
    engine,
    write,
    touching.filter((one) => holds(one) && ids.includes(one.earlier.memoryId)),
    'REJECTED',
  );
}

/** Neither end of a circle would be current. */
async function checkNoCircle({ tx, space }: SpaceWrite, { earlier, later }: Replacement): Promise<void> {
  const chains = new Chains(await chainsFrom(tx, space, [later.memoryId], LATEST, false));
  const back = chains.after(later).find((one) => isSameQuote(one.later, earlier));
  if (back)
    throw new ReverieError('CONFLICT', `The earlier statement replaces the later one. Reject ${back.id} first.`);
}

async function find({ tx, space }: SpaceWrite, field: string, { id, quote }: QuoteInput): Promise<Quoted> {
  checkName(`${field}.id`, id);
  const named = (await memoriesWithFacets(tx, space, [id])).map(({ memory }) => memory);
  const passages = named.length > 0 ? named : ((await keptById(tx, space, [id]))[0]?.passages ?? []);
  if (passages.length === 0) throw new ReverieError('NOT_FOUND', `${field}.id names no passage or note in this space.`);
  const words = quote?.trim();
  const [memory, other] = passages.filter(({ text }) => !words || text.includes(words));
  if (!memory) throw badInput(`${field}.quote isn't in that passage. Give its words exactly, or leave it out.`);
  if (other) throw badInput(`${field} could be any of several passages of that note. Give a quote that only one has.`);
  if (['SUPERSEDED', 'QUARANTINED'].includes(stateAt(memory, LATEST)))
    throw new ReverieError('CONFLICT', `${field}.id names a passage that is quarantined, or has been edited since.`);
  const from = memory.text.indexOf(words ?? '');
  return { memory, from, to: from + (words || memory.text).length, quote: words || memory.text };
}
