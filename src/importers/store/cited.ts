// An erasure also takes every note, card, episode and procedure that cites what goes. An import never asks for that.
import { RemoveDocument } from '../generated.ts';
import type { Target } from './target.ts';

export const CITED =
  'It is only retired, since erasing it would also erase a note, card, episode or procedure that cites it.';

/** Those of the entries whose erasure would take other documents along. One trial answers for all, unless one is cited. */
export async function citedAmong<Entry>(
  target: Target,
  entries: Entry[],
  aimAt: (entries: Entry[]) => { documentKeys?: string[]; memoryIds?: string[] },
): Promise<Entry[]> {
  const aim = aimAt(entries);
  const { erase } = await target.request(RemoveDocument, { ...aim, dryRun: true });
  if (erase.documents <= (aim.documentKeys?.length ?? 0)) return [];
  if (entries.length === 1) return entries;
  const half = Math.ceil(entries.length / 2);
  return [
    ...(await citedAmong(target, entries.slice(0, half), aimAt)),
    ...(await citedAmong(target, entries.slice(half), aimAt)),
  ];
}
