import { randomUUID } from 'node:crypto';
import { difference, isEqual, pickBy, uniq } from 'es-toolkit';
import type { Author } from '../../domain/audit.ts';
import { ReverieError } from '../../domain/errors.ts';
import { type Keeping, type Kept, type KeptKind, nounOf, type Piece, stateOf } from '../../domain/kept/kept.ts';
import { checkList, LIMITS } from '../../domain/limits.ts';
import type { Description, PassageContent } from '../../domain/memory.ts';
import { type Occurrence, occurrenceOf, occurringAt } from '../../domain/moment.ts';
import { lengthOf } from '../../domain/passages/length.ts';
import { revise } from '../../domain/passages/revise.ts';
import { addReferences, findKept, keptById, markArchived } from '../../graph/kept.ts';
import { beginWrite, type SpaceWrite } from '../../graph/spaces.ts';
import { cutTurn } from '../../language/cutting/cut.ts';
import type { Engine } from '../engine.ts';
import { extractJobs } from '../extraction/jobs.ts';
import { syncJobs } from '../indexing/jobs.ts';
import { applyPlans } from '../ingest/apply.ts';
import { sameDescription, sameTags } from '../ingest/describe.ts';
import { screened } from '../ingest/screen.ts';
import { type KeptInput, type Optional, withoutCredentials } from './input.ts';
import { newReferences } from './sources.ts';

/** A write to kept things, under the space's lock. */
export interface KeptWrite extends SpaceWrite {
  engine: Engine;
  actor: string;
  now: number;
  /** The kinds of the credentials that were taken out of its input. */
  masked: string[];
}

/** What is left out keeps its value. */
export interface Change
  extends Optional<{ title: string; tags: string[]; sourceIds: string[]; documentIds: string[] }> {
  words?: string | Piece[];
  occurrence?: Occurrence;
  timeZone?: string | null;
  keeping?: Partial<Keeping>;
}

export async function beginKeeping(engine: Engine, tx: SpaceWrite['tx'], author: Author): Promise<KeptWrite> {
  const now = engine.clock.now();
  return { ...(await beginWrite(tx, author, 'KEEP', now)), engine, actor: author.actor, now, masked: [] };
}

/** Runs a caller's write, on its input less any credentials. */
export async function writing<Input, Result>(
  engine: Engine,
  author: Author,
  given: Input,
  work: (write: KeptWrite, input: Input) => Promise<Result>,
): Promise<Result> {
  const { graph, admission, traffic } = engine;
  await admission.checkRoom(author.space);
  const { input, found } = await withoutCredentials(graph, author.space, given);
  return traffic.serve('write', author.space, () =>
    graph.transaction(async (tx) => work({ ...(await beginKeeping(engine, tx, author)), masked: found }, input)),
  );
}

/** The thing that an input is to change. */
export async function held(
  { tx, space }: SpaceWrite,
  kinds: readonly KeptKind[],
  id: string,
  version?: KeptInput['version'],
): Promise<Kept> {
  const kept = await findKept(tx, space, kinds, id);
  const noun = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(kinds.map(nounOf));
  if (!kept) throw new ReverieError('NOT_FOUND', `id names no ${noun} in this space. It may have been erased.`);
  checkVersion(noun, version ?? kept.version, kept.version);
  return kept;
}

export function checkVersion(noun: string, given: number, latest: number): void {
  if (given !== latest)
    throw new ReverieError(
      'CONFLICT',
      `version is ${given}, and the ${noun} is at ${latest}. Read it again, and make the change on that.`,
    );
}

/** Makes a kept thing, or changes one, which also brings it back from the archive. Answers with it as it now is. */
export async function keep(write: KeptWrite, kind: KeptKind, old: Kept | undefined, change: Change): Promise<Kept> {
  const { tx, space, engine, recordedAt } = write;
  const id = old?.id ?? randomUUID();
  const description = describe(old, change, write.now);
  const before = old?.passages ?? [];
  const { expired, ...revision } = revise(before, passagesFor(description, change.words ?? old ?? []));
  const added = screened(revision.added, expired, write.quarantines).map((passage) => ({
    ...passage,
    id: randomUUID(),
    documentId: id,
  }));
  const cited = await newReferences(write, id, 'CITES', change.sourceIds ?? []);
  const included = await newReferences(write, id, 'INCLUDES', change.documentIds ?? []);
  const rewritten = added.length + expired.length > 0;
  const keeping = pickBy(
    { ...(rewritten && { version: (old?.version ?? 0) + 1, author: write.actor }), ...change.keeping },
    (value, field) => value !== undefined && !isEqual(value, old?.[field]),
  );

  if (old && stateOf(old) !== 'ACTIVE') await setArchived(write, [id], false);
  if (!old || !sameDescription(old, description) || Object.keys(keeping).length + cited.length + included.length > 0) {
    const document = {
      ...description,
      ...{ id, kind, keeping, recordedAt, form: 'TEXT' as const, turnCount: 0 },
      length: lengthOf([...difference(before, expired), ...added]),
      redescribed: old !== undefined,
      retagged: old !== undefined && !sameTags(old, description),
    };
    const ids = await applyPlans(write, [{ outcome: 'UPDATED', document, changedAt: old?.recordedAt, added, expired }]);
    await addReferences(write, id, 'CITES', cited);
    await addReferences(write, id, 'INCLUDES', included);
    const changed = [...added, ...expired].map((passage) => passage.id);
    engine.queue.enqueue(tx, [...syncJobs(space, uniq(ids)), ...extractJobs(space, [changed])]);
  }
  return (await keptById(tx, space, [id]))[0] as Kept;
}

/** Answers with how many passages that changed. */
export async function setArchived(
  write: SpaceWrite & { engine: Engine },
  ids: string[],
  archived: boolean,
  archivedAt: number | null = null,
): Promise<number> {
  const changed = await markArchived(write, ids, archived, archivedAt);
  await write.engine.queue.enqueue(write.tx, syncJobs(write.space, changed));
  return changed.length;
}

function describe(old: Kept | undefined, change: Change, now: number): Description {
  const timeZone = change.timeZone ?? old?.timeZone;
  const tags = uniq(change.tags ?? old?.tags ?? []);
  checkList('tags, with those that it has,', tags, LIMITS.tags);
  return {
    ...occurrenceOf(change.occurrence ?? old ?? occurringAt(now, timeZone)),
    title: change.title ?? old?.title,
    tags,
    timeZone,
  };
}

function passagesFor(description: Description, words: string | Piece[] | Kept): PassageContent[] {
  const common = { ...occurrenceOf(description), title: description.title, turn: 0 };
  if (typeof words === 'string') return passagesFor(description, [{ text: words }]);
  if (!Array.isArray(words))
    return words.passages.map((passage) => ({
      ...passage,
      ...common,
      ...(passage.timeStated && occurrenceOf(passage)),
    }));
  return words.flatMap(({ text, event }): PassageContent[] =>
    event
      ? [{ ...common, ...event, text: text.trimEnd(), leading: '', trailing: '\n', headings: [], timeStated: true }]
      : cutTurn(text).map((cut) => ({ ...cut, ...common })),
  );
}
