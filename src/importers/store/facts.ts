import { attempt, chunk, isEqual, mapValues, partition, uniqBy } from 'es-toolkit';
import type { FactInput } from '../../client/generated-types.ts';
import { everyNode } from '../../client/pages.ts';
import { readMoment } from '../../domain/moment.ts';
import { maskCredentials } from '../../domain/trust/credentials.ts';
import { normalName } from '../../language/names.ts';
import { digestOf } from '../files/file.ts';
import {
  NamedEntityDocument,
  RetractDocument,
  StateDocument,
  StatedFactsDocument,
  type StatedFactsQuery,
} from '../generated.ts';
import type { Facts, Row } from '../item.ts';
import type { Read } from '../read.ts';
import { storeDocuments } from './documents.ts';
import { factOn, lineOf, linesIn } from './fact-table.ts';
import { isStored } from './plan.ts';
import { isRefusal, sendSifting } from './refusals.ts';
import { type Stored, storedFrom, storedTables, storedUnder, textsOf } from './stored.ts';
import type { Target } from './target.ts';
import { keyOf, PART, type Wanted, wantedTexts } from './wanted.ts';

const FACTS_PER_WRITE = 1_000;
/** In place of a digest: the table is stored, and its facts may not be. */
const UNFINISHED = 'unfinished';

const tripleOf = ({ subject, predicate, object }: FactInput): string =>
  JSON.stringify([normalName(subject), predicate, normalName(object)]);

/**
 * States a file's new rows, and retracts those that it has lost, unless another file has them. Answers with the keys of
 * its table. Unless the file was read whole, a row that is missing may only be mistyped.
 */
export async function storeFacts(target: Target, item: Facts, file: Read['file'], isWhole: boolean): Promise<string[]> {
  const rows = uniqBy(item.rows, ({ fact }) => lineOf(fact));
  const tableOf = (some: Row[]): Wanted[] =>
    wantedTexts(
      { ...item, kind: 'text', text: some.map(({ fact }) => `${lineOf(fact)}\n`).join('') },
      file,
      target.timeZone,
    ).map((part) => ({ ...part, holdsFacts: true }));
  const key = keyOf(item.key);
  let table = tableOf(rows);
  const held = await storedUnder(target.request, keysOf(table));
  for await (const part of storedFrom(target.request, [key + PART])) held.set(part.key, part);
  const isNew = held.size === 0;
  const isSame = held.size === table.length && table.every((part) => isStored(part, held.get(part.key), target));
  if (!isSame && !target.dryRun) {
    const { standing, due } = await retractLost(target, file.path, rows, [...held.values()], isWhole);
    const refusedBefore = [...held.values()].flatMap(({ provenance }) => provenance?.refused ?? []);
    const isRetry = refusedBefore.length > 0 && refusedBefore.includes(digestOfRows(due));
    const unerased = isRetry ? due : await withoutErased(target, tableOf(standing), due);
    if (!unerased) return keysOf(table);
    const refused = await stateRows(target, file.path, unerased);
    const record = refused.size > 0 ? digestOfRows([...refused]) : undefined;
    table = tableOf(standing.filter((row) => !refused.has(row))).map((part) => ({ ...part, refused: record }));
  }
  for (const event of await storeDocuments(target, table))
    target.report(isNew && event.outcome === 'updated' ? { ...event, outcome: 'created' } : event);
  return keysOf(table);
}

const keysOf = (table: Wanted[]): string[] => table.map(({ key }) => key);

const digestOfRows = (rows: Row[]): string => digestOf(rows.map(({ fact }) => lineOf(fact)).sort());

/** The table is stored before its facts, and comes back without the rows that were erased. Undefined if it isn't taken. */
async function withoutErased(target: Target, table: Wanted[], rows: Row[]): Promise<Row[] | undefined> {
  const draft = table.map((part) => ({ ...part, sources: mapValues(part.sources, () => UNFINISHED) }));
  const [first] = await storeDocuments(target, draft);
  if (first?.message) {
    target.report(first);
    return undefined;
  }
  const kept = await linesOf(target, [...(await storedUnder(target.request, keysOf(draft))).values()]);
  return rows.filter(({ fact }) => kept.has(lineOf(fact)) || kept.has(maskCredentials(lineOf(fact), [])));
}

async function linesOf({ request }: Target, parts: Stored[]): Promise<Set<string>> {
  const lines = new Set<string>();
  for await (const [, text] of textsOf(request, parts)) for (const line of linesIn(text)) lines.add(line);
  return lines;
}

export function linesStated(target: Target, parts: Stored[]): Promise<Set<string>> {
  const finished = parts.filter(
    ({ provenance }) => provenance?.holdsFacts && !Object.values(provenance.sources).includes(UNFINISHED),
  );
  return linesOf(target, finished);
}

/** The rows of all the stored tables but these, whether or not this import reads their files. */
export async function linesElsewhere(target: Target, own: Stored[]): Promise<Set<string>> {
  const keys = new Set(own.map(({ key }) => key));
  const others = (await storedTables(target.request)).filter(({ key }) => !keys.has(key));
  return linesStated(target, others);
}

/** Answers with the rows that stand, former ones that were spared among them, and with those that must be stated. */
async function retractLost(
  target: Target,
  path: string,
  rows: Row[],
  held: Stored[],
  isWhole: boolean,
): Promise<{ standing: Row[]; due: Row[] }> {
  const { report, timeZone, evenIfErased } = target;
  const before = await linesStated(target, held);
  const now = new Set(rows.map(({ fact }) => lineOf(fact)));
  const misdated = new Set(rows.flatMap(({ fact }) => (hasSoundDates(fact, timeZone) ? [] : tripleOf(fact))));
  const [spared, lost] = partition(
    [...before].filter((line) => !now.has(line)),
    (line) => !isWhole || misdated.has(tripleOf(factOn(line))),
  );
  if (spared.length > 0)
    report({ outcome: 'note', path, message: `Former rows that stay until no row fails: ${spared.length}.` });
  if (lost.length > 0) {
    const corrected = new Set(rows.map(({ fact }) => tripleOf(fact)));
    await retractLines(target, path, lost, await linesElsewhere(target, held), corrected);
  }
  const standing = [...rows, ...spared.map(formerRow)];
  // Rows that touch are one fact, which was retracted whole.
  const shaken = new Set(lost.map((line) => tripleOf(factOn(line))));
  const due = standing.filter(({ fact }) => evenIfErased || !before.has(lineOf(fact)) || shaken.has(tripleOf(fact)));
  return { standing, due };
}

const formerRow = (line: string): Row => ({ place: `the stored row ${line}`, fact: factOn(line) });

function hasSoundDates({ validFrom, validTo }: FactInput, timeZone?: string): boolean {
  const [, isInOrder] = attempt(() => {
    const [from, to] = [readMoment('validFrom', validFrom, timeZone), readMoment('validTo', validTo, timeZone)];
    return !from || !to || from.occurredAt <= to.lastInstant;
  });
  return isInOrder === true;
}

/** Answers with the rows that the server refused. */
async function stateRows({ request, report, timeZone }: Target, path: string, rows: Row[]): Promise<Set<Row>> {
  const refused = new Set<Row>();
  const state = async (some: Row[]): Promise<void> => {
    await request(StateDocument, { facts: some.map(({ fact }) => ({ ...fact, timeZone })) });
  };
  for (const some of chunk(rows, FACTS_PER_WRITE))
    await sendSifting(some, state, (row, message) => {
      refused.add(row);
      report({ outcome: 'failed', path, place: row.place, message });
    });
  return refused;
}

/** A row that another table has stays. So does a fact that a passage elsewhere tells of, unless its row was only corrected. */
export async function retractLines(
  target: Target,
  path: string,
  lines: string[],
  elsewhere: Set<string>,
  corrected?: Set<string>,
): Promise<void> {
  const retracted = new Set<string>();
  for (const line of lines.filter((one) => !elsewhere.has(one))) {
    const row = factOn(line);
    try {
      for (const { id, evidence } of await factsOf(target, row)) {
        const isTold = evidence.some(({ memory }) => !memory.document?.key?.startsWith(path));
        if (isTold && !corrected?.has(tripleOf(row))) continue;
        await target.request(RetractDocument, { id });
        retracted.add(tripleOf(row));
      }
    } catch (error) {
      if (!isRefusal(error)) throw error;
      target.report({ outcome: 'failed', path, message: `The fact of the former row ${line} stays: ${error.message}` });
    }
  }
  // Another table's row may have been part of the same fact.
  const shaken = [...elsewhere].map(formerRow).filter(({ fact }) => retracted.has(tripleOf(fact)));
  await stateRows(target, path, shaken);
}

async function factsOf({ request, timeZone }: Target, row: FactInput): Promise<StatedFactsQuery['timeline']['nodes']> {
  const idOf = async (name: string): Promise<string | undefined> =>
    (await request(NamedEntityDocument, { name })).entity?.id;
  const subject = await idOf(row.subjectKey ?? row.subject);
  if (!subject) return [];
  const object = row.objectType === 'VALUE' ? undefined : await idOf(row.objectKey ?? row.object);
  const { nodes: facts } = await everyNode(
    async ({ after }) => (await request(StatedFactsDocument, { subject, predicate: row.predicate, after })).timeline,
  );
  const from = readMoment('validFrom', row.validFrom, timeZone)?.occurredAt ?? Number.NEGATIVE_INFINITY;
  const to = readMoment('validTo', row.validTo, timeZone)?.lastInstant ?? Number.POSITIVE_INFINITY;
  return facts.filter(
    (fact) =>
      // A symmetric fact may have the two the other way round.
      (object
        ? isEqual([fact.subject.id, fact.object.id].sort(), [subject, object].sort())
        : fact.object.name === row.object) &&
      (!row.detail || fact.detail === row.detail) &&
      !(fact.validFrom && Date.parse(fact.validFrom) > to) &&
      !(fact.validTo && Date.parse(fact.validTo) < from),
  );
}
