import { chunk } from 'es-toolkit';
import type { NewJob } from '../../../jobs/queue/job.ts';

/** Makes what the grammar found in its passages match them: it reads the current ones, and withdraws the replaced. */
export const EXTRACT = 'extract';
/** The same for passages that have been read, with no call to a language model. */
export const REREAD = 'reread';
export const EXTRACT_WITH_MODEL = 'extract-with-model';
/** Links passages to titles that arrived after they were read. */
export const LINK_TITLES = 'link-titles';

const PASSAGES_PER_JOB = 64;
const PASSAGES_PER_LINKING = 250;

/** Takes the changes of each document. Those that fit share a job, so an edit's new facts come as its old ones go. */
export function extractJobs(space: string, changes: string[][]): NewJob[] {
  const batches: string[][] = [];
  for (const ids of changes.flatMap((change) => chunk(change, PASSAGES_PER_JOB))) {
    const last = batches.at(-1);
    if (last && last.length + ids.length <= PASSAGES_PER_JOB) last.push(...ids);
    else batches.push(ids);
  }
  return batches.map((ids) => ({ space, kind: EXTRACT, ids, lane: 'grammar' }));
}

export function rereadJobs(space: string, ids: string[]): NewJob[] {
  return extractJobs(space, [ids]).map((job) => ({ ...job, kind: REREAD }));
}

export function modelJobs(space: string, ids: string[]): NewJob[] {
  return ids.map((id) => ({ space, kind: EXTRACT_WITH_MODEL, ids: [id], lane: 'model' }));
}

export function linkJobs(space: string, ids: string[]): NewJob[] {
  return chunk(ids, PASSAGES_PER_LINKING).map((some) => ({ space, kind: LINK_TITLES, ids: some, lane: 'grammar' }));
}
