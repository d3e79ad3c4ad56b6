import { randomUUID } from 'node:crypto';
import { compact } from 'es-toolkit';
import { LANES, type NewJob } from '../../../jobs/queue/job.ts';
import type { Header, Line } from '../../domain/archive/format.ts';
import { readExport } from '../../domain/archive/lines.ts';
import type { Restored } from '../../domain/archive/transfer.ts';
import type { Author } from '../../domain/audit.ts';
import { badInput, ReverieError } from '../../domain/errors.ts';
import { counted } from '../../domain/text/counted.ts';
import { addEdges, addNodes, openRestored } from '../../graph/archives/restoring.ts';
import { withdrawDerived } from '../../graph/derived.ts';
import { setLengths } from '../../graph/documents.ts';
import { deleteMemories } from '../../graph/erasure.ts';
import type { Transaction } from '../../graph/graph.ts';
import { identityOf } from '../../graph/migrate.ts';
import { convertNoteMarks } from '../../graph/replacements.ts';
import { settingsOf } from '../../graph/space-settings.ts';
import { beginUpkeep, lockSpace } from '../../graph/spaces.ts';
import { closeSpace, closingOf, holdsAnything } from '../../graph/whole-spaces.ts';
import type { Engine } from '../engine.ts';
import { CLEAR_SPACE, clearingJob, clearSome } from '../erase/whole-space.ts';
import { rereadJobs } from '../extraction/jobs.ts';
import { rebuildJob } from '../indexing/jobs.ts';
import { PORTABLE_JOBS } from './export.ts';
import { type Checks, Screen } from './screening.ts';

/** A restore that stores nothing for this long is taken to have died with its server, and a job takes it back. */
const RESTORE_LEASE_MS = 120_000;
/** The database format since which the grammar has read homes, jobs and denials as it does now. */
const READ_ALIKE_SINCE = 8;
const AT_ONCE = { lines: 1_000, characters: 8_000_000 };

/** The space stays closed until the whole export is in. After any failure it is erased again. */
export async function restoreSpace(
  engine: Engine,
  texts: AsyncIterable<string>,
  authorFor: (exportedSpace: string) => Author,
): Promise<Restored> {
  const lines = readExport(texts);
  const header = (await lines.next()).value as Header;
  const author = authorFor(header.space);
  const { maskCredentials, quarantine } = await settingsOf(engine.graph, author.space);
  const screen = new Screen((await identityOf(engine.graph)).secret);
  const checks = { maskCredentials, quarantine };
  const restore = new Restore(engine, author, { screen, checks, rereads: header.database < READ_ALIKE_SINCE });
  const { value: first } = await lines.next();
  if (!first || !('state' in first)) throw badInput("The export lacks the space's own line. Nothing was restored.");
  await restore.begin();
  try {
    for await (const line of lines) await restore.take(line as Line);
    return await restore.finish(first);
  } catch (error) {
    await restore.abandon().catch((err: unknown) => engine.log.warn({ err }, 'A job will take back a failed restore.'));
    throw error;
  }
}

interface Intake {
  screen: Screen;
  checks: Checks;
  /** An earlier grammar read its passages. */
  rereads: boolean;
}

class Restore {
  readonly #intake: Intake;
  readonly #screened = { masked: 0, quarantined: 0 };
  /** The memories that screening changed, and their documents. */
  readonly #changed = { ids: [] as string[], documentIds: new Set<string>() };
  readonly #unread: string[] = [];
  readonly #engine: Engine;
  readonly #author: Author;
  readonly #token = randomUUID();
  readonly #refs: string[] = [];
  readonly #jobs: NewJob[] = [];
  readonly #counts = new Map<string, number>();
  #batch = emptyBatch();

  constructor(engine: Engine, author: Author, intake: Intake) {
    this.#intake = intake;
    this.#engine = engine;
    this.#author = author;
  }

  begin(): Promise<void> {
    const { graph, queue, clock } = this.#engine;
    const { space } = this.#author;
    return graph.transaction(async (tx) => {
      await beginUpkeep(tx, this.#author, 'RESTORE', clock.now());
      if (await holdsAnything(tx, space))
        throw new ReverieError(
          'CONFLICT',
          `The space "${space}" isn't empty. Restore under another name, or erase it first.`,
        );
      await this.#renew(tx);
      queue.enqueue(tx, [clearingJob(space, this.#token, RESTORE_LEASE_MS)]);
    });
  }

  async take(line: Line): Promise<void> {
    const batch = this.#batch;
    if ('node' in line) batch.nodes.push(this.#screen(line));
    else if ('edge' in line) batch.edges.push(this.#screen(line));
    else this.#jobs.push(this.#jobIn(line));
    batch.characters += JSON.stringify(line).length;
    if (batch.nodes.length + batch.edges.length >= AT_ONCE.lines || batch.characters >= AT_ONCE.characters)
      await this.#store();
  }

  #screen<Kind extends Line<'node'> | Line<'edge'>>(given: Kind): Kind {
    const { screen, checks, rereads } = this.#intake;
    const { line, masked, quarantined } = screen.screened(given, checks);
    this.#screened.masked += Number(masked);
    this.#screened.quarantined += Number(quarantined);
    if (!('node' in line) || line.node[0] !== 'Memory') return line;
    const { id, documentId, linked, expiredAt } = line.properties;
    if (masked || quarantined) {
      this.#changed.ids.push(String(id));
      if (documentId) this.#changed.documentIds.add(String(documentId));
    }
    if ((masked || quarantined || rereads) && linked && !expiredAt) this.#unread.push(String(id));
    return line;
  }

  async finish(state: Line<'state'>): Promise<Restored> {
    const { queue, clock } = this.#engine;
    const { space } = this.#author;
    await this.#store();
    await this.#whileHeld(async (tx) => {
      await openRestored(tx, space, this.#intake.screen.screenedState(state, this.#intake.checks), clock.now());
      await queue.cancel(tx, [space], CLEAR_SPACE);
      queue.enqueue(tx, [rebuildJob(space), ...this.#jobs, ...rereadJobs(space, this.#unread)]);
      const write = await beginUpkeep(tx, this.#author, 'RESTORE', clock.now());
      convertNoteMarks(tx, space);
      const { ids, documentIds } = this.#changed;
      // The next dream writes them again, and a length that is missing is measured.
      if (ids.length > 0) await deleteMemories(tx, space, await withdrawDerived(write, { ids }));
      await setLengths(
        write,
        Array.from(documentIds, (id) => ({ id })),
      );
      write.journal.note('SPACE', [space], { after: 'RESTORED' });
    });
    const [documents = 0, memories = 0, entities = 0] = ['Document', 'Memory', 'Entity'].map((label) =>
      this.#counts.get(label),
    );
    const { masked, quarantined } = this.#screened;
    const notices = compact([
      masked > 0 && `Credentials were masked in ${counted(masked, 'place')}.`,
      quarantined > 0 &&
        `Quarantined for reading like instructions to a model: ${quarantined}. Review the passages in "quarantine".`,
    ]);
    return { space, documents, memories, entities, ...(notices.length > 0 && { notices }) };
  }

  abandon(): Promise<void> {
    const { graph, queue } = this.#engine;
    const { space } = this.#author;
    return graph.transaction(async (tx) => {
      await lockSpace(tx, space);
      if ((await closingOf(tx, space))?.token !== this.#token) return;
      await queue.cancel(tx, [space], CLEAR_SPACE);
      await clearSome(this.#engine, tx, space, this.#token);
    });
  }

  async #store(): Promise<void> {
    const { space } = this.#author;
    const { nodes, edges } = this.#batch;
    this.#batch = emptyBatch();
    if (nodes.length > 0) this.#refs.push(...(await this.#whileHeld((tx) => addNodes(tx, space, nodes))));
    if (edges.length > 0) await this.#whileHeld((tx) => addEdges(tx, space, edges, this.#refs));
    for (const [label] of nodes.map(({ node }) => node)) this.#counts.set(label, (this.#counts.get(label) ?? 0) + 1);
  }

  #whileHeld<Result>(work: (tx: Transaction) => Promise<Result>): Promise<Result> {
    const { space } = this.#author;
    return this.#engine.graph.transaction(async (tx) => {
      await lockSpace(tx, space);
      const closing = await closingOf(tx, space);
      if (closing?.token !== this.#token || closing.closedFor !== 'RESTORE')
        throw new ReverieError(
          'CONFLICT',
          'The space was erased meanwhile, or the upload stalled. Nothing was restored.',
        );
      await this.#renew(tx);
      return work(tx);
    });
  }

  #renew(tx: Transaction): Promise<void> {
    const until = this.#engine.clock.now() + RESTORE_LEASE_MS;
    return closeSpace(tx, this.#author.space, { closedFor: 'RESTORE', token: this.#token, until });
  }

  #jobIn(line: Line<'job' | 'state'>): NewJob {
    const lane = LANES.find((known) => 'job' in line && known === line.lane);
    if (!('job' in line) || !lane || !PORTABLE_JOBS.includes(line.job))
      throw badInput('The export holds a line that no export has there. Nothing was restored.');
    return { space: this.#author.space, kind: line.job, lane, ids: line.ids };
  }
}

function emptyBatch(): { nodes: Line<'node'>[]; edges: Line<'edge'>[]; characters: number } {
  return { nodes: [], edges: [], characters: 0 };
}
