import { difference } from 'es-toolkit';
import { ReverieError } from '../../domain/errors.ts';
import { RemoveDocument, RetireDocument } from '../generated.ts';
import { CITED, citedAmong } from './cited.ts';
import { linesElsewhere, linesStated, retractLines } from './facts.ts';
import { bySize, type Stored, storedFrom } from './stored.ts';
import type { Target } from './target.ts';
import { PART } from './wanted.ts';

interface Findings {
  /** Where the keys to look at begin. */
  prefixes: string[];
  /** Whether the import has seen all that there is of this file. */
  isSettled(path: string): boolean;
  hasKey(key: string): boolean;
}

type Gone = Stored & { path: string };

const REMOVED_AT_ONCE = 100;

/** Retires, or erases, the documents that an import made, and that their files no longer give. */
export async function sweep(target: Target, { prefixes, isSettled, hasKey }: Findings): Promise<void> {
  const gone = new Map<string, Gone>();
  for await (const stored of storedFrom(target.request, prefixes)) {
    const { key, provenance } = stored;
    const paths = Object.keys(provenance?.sources ?? {});
    const [path] = paths;
    const isDone = stored.length === 0 && !target.eraseMissing;
    if (path && !isDone && !hasKey(key) && !provenance?.outlivesFile && paths.every(isSettled))
      gone.set(key, { ...stored, path });
  }
  for (const due of bySize([...gone.values()], REMOVED_AT_ONCE)) {
    const erased = target.eraseMissing ? await withoutCited(target, due) : [];
    const retired = difference(due, erased).filter(({ length }) => length > 0);
    if (!target.dryRun) {
      await retractTables(target, due, hasKey);
      if (retired.length > 0) await target.request(RetireDocument, aimAt(retired));
      if (erased.length > 0) await target.request(RemoveDocument, aimAt(erased));
    }
    for (const { path, key } of [...retired, ...erased]) target.report({ outcome: 'removed', path, key });
  }
}

const aimAt = (documents: Gone[]): { documentKeys: string[] } => ({ documentKeys: documents.map(({ key }) => key) });

async function withoutCited(target: Target, documents: Gone[]): Promise<Gone[]> {
  try {
    const cited = await citedAmong(target, documents, aimAt);
    for (const { path, key } of cited) target.report({ outcome: 'note', path, key, message: CITED });
    return difference(documents, cited);
  } catch (error) {
    if (!(target.dryRun && error instanceof ReverieError && error.code === 'FORBIDDEN')) throw error;
    const message = "This key can't ask what is cited, and would only be retired.";
    target.report({ outcome: 'note', path: (documents[0] as Gone).path, message });
    return documents;
  }
}

async function retractTables(target: Target, documents: Gone[], hasKey: Findings['hasKey']): Promise<void> {
  // A table that only became shorter has had its lost rows retracted.
  const tables = documents.filter(
    ({ key, provenance }) => provenance?.holdsFacts && !hasKey(key.split(PART)[0] as string),
  );
  const elsewhere = tables.length > 0 ? await linesElsewhere(target, documents) : new Set<string>();
  for (const table of tables)
    await retractLines(target, table.path, [...(await linesStated(target, [table]))], elsewhere);
}
