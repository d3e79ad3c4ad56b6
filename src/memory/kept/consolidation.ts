import { intersection, uniq } from 'es-toolkit';
import { ORDINARY } from '../../domain/filter.ts';
import { type Kept, stateOf, textOf } from '../../domain/kept/kept.ts';
import type { Occurrence } from '../../domain/moment.ts';
import { holds } from '../../domain/replacement.ts';
import type { Runner } from '../../graph/graph.ts';
import { keptById } from '../../graph/kept.ts';
import { MOST_TERMS, searchKeywords } from '../../graph/keywords.ts';
import { memoriesWithFacets } from '../../graph/memories.ts';
import { saveReplacements } from '../../graph/replacements.ts';
import type { Shown } from '../../language/faithfulness/shown.ts';
import { readByGrammar } from '../../language/grammar/reader.ts';
import { traitsOf } from '../../language/passage.ts';
import { hasSentencesOf, phrasingOf } from '../../language/repeats.ts';
import { sentencesAt } from '../../language/statements.ts';
import { indexTerms, queryTerms } from '../../language/terms.ts';
import { excerptOf } from '../extraction/excerpt.ts';
import { asOfNow } from '../facts/as-of.ts';
import { findOutdated } from '../facts/outdated.ts';
import { isLikelyReplaced, judge } from '../replacements/judge.ts';
import { newReplacements } from '../replacements/record.ts';
import { pairOf, statementsOf } from '../replacements/statement.ts';
import { dayOf } from '../summaries/material.ts';
import type { KeptWrite } from './write.ts';

export type NoteMatch =
  /** Which of `near` it replaces is for the reader to say, once it is stored. */
  | { outcome: 'ADDED'; note?: undefined; near: Kept[] }
  | { outcome: 'NOOP' | 'SUPERSEDED'; note: Kept; near?: undefined };

export interface Said {
  text: string;
  occurrence: Occurrence;
  /** The caller gave its time. */
  dated: boolean;
}

const NEAREST = 10;
const SIMILAR = { most: 3, dice: 0.5 };
/** The reader works under the space's lock here. The job that compares passages finds the rest. */
const PAIRS_READ = 3;
/** It says that the earlier words were never true, which is no change in the world. */
const ADMISSION = /^\W*(?:correction|corrected|actually|sorry|oops|scratch that|i was wrong|i misspoke)\b/i;

export const shownNote = (note: Kept): Shown => ({ text: textOf(note), date: dayOf(note) });

/** By their words, nearest first. Vectors come too late for a write, which must see the one just before it. */
export async function notesNear(runner: Runner, space: string, text: string): Promise<Kept[]> {
  const terms = uniq([...queryTerms(text), ...indexTerms(text)]).slice(0, MOST_TERMS);
  if (terms.length === 0) return [];
  const filter = { ...ORDINARY, kinds: ['NOTE' as const], states: ['ACTIVE' as const, 'ARCHIVED' as const] };
  const ids = (await searchKeywords(runner, space, terms, filter, NEAREST)).map(({ id }) => id);
  const owners = new Map(
    (await memoriesWithFacets(runner, space, ids)).map(({ memory }) => [memory.id, memory.documentId]),
  );
  return keptById(runner, space, uniq(ids.flatMap((id) => owners.get(id) ?? [])));
}

/** Replacing such a note would take its fact out of the timeline, where a change is history and no mistake. */
export async function statesFacts({ passages }: Kept): Promise<boolean> {
  const readings = await readByGrammar(passages.map((memory) => excerptOf({ memory, before: [] })));
  return readings.some(({ claims }) => claims.length > 0);
}

/** How new words stand to the notes that there are. In doubt they are added, which loses nothing. */
export async function weigh(write: KeptWrite, said: Said): Promise<NoteMatch> {
  const near = await notesNear(write.tx, write.space, said.text);
  const phrasing = phrasingOf(said.text);
  const shown = { text: said.text, date: dayOf(said.occurrence) };
  const { timed, deed } = traitsOf(said.text);
  // "Ran 5 km today" is news on each new day.
  const sameOccasion = (note: Kept): boolean => dayOf(note) === shown.date || !(said.dated || timed || deed);
  for (const note of near.filter(sameOccasion)) {
    const repeats = textOf(note) === said.text || hasSentencesOf(phrasingOf(textOf(note)), phrasing);
    if (repeats && !(await isOutdated(write, note))) return { outcome: 'NOOP', note };
  }
  for (const note of near.filter((one) => !one.pinned && dayOf(one) === shown.date)) {
    const earlier = phrasingOf(textOf(note));
    if (!hasSentencesOf(earlier, phrasing) && hasSentencesOf(phrasing, earlier) && !(await isOutdated(write, note)))
      return { outcome: 'SUPERSEDED', note };
  }
  const corrected = ADMISSION.test(said.text) ? await correctedBy(write, said, near) : undefined;
  return corrected ? { outcome: 'SUPERSEDED', note: corrected } : { outcome: 'ADDED', near };
}

/** The one note of one sentence that these words put right. */
async function correctedBy(write: KeptWrite, { text, occurrence }: Said, near: Kept[]): Promise<Kept | undefined> {
  const candidates = near.filter((note) => dayOf(note) <= dayOf(occurrence)).slice(0, PAIRS_READ);
  const chances = await Promise.all(candidates.map((note) => write.engine.reader.replaces(text, textOf(note), true)));
  const [note, rival] = candidates.filter((_, at) => isLikelyReplaced({ probability: chances[at] ?? 0 }));
  return note && !rival && !note.pinned && sentencesAt(textOf(note)).length === 1 ? note : undefined;
}

/** Marks what a new note replaces among those near it, and answers with the nearest that it does. */
export async function markReplaced(write: KeptWrite, note: Kept, near: Kept[]): Promise<Kept | undefined> {
  const { engine, tx, space, recordedAt } = write;
  const own = note.passages.flatMap(statementsOf);
  const pairs = near.flatMap(({ passages }) =>
    passages.flatMap(statementsOf).flatMap((other) => own.flatMap((statement) => pairOf(statement, other) ?? [])),
  );
  const isCorrection = ADMISSION.test(textOf(note));
  const judged = await judge(engine.reader, pairs.slice(0, PAIRS_READ), { urgent: true, alike: isCorrection });
  const added = await newReplacements(tx, space, judged, recordedAt);
  const replacedIds = added.filter(holds).map(({ earlier }) => earlier.memoryId);
  const replaced = near.filter(({ passages }) => passages.some(({ id }) => replacedIds.includes(id)));
  const standing: Kept[] = [];
  for (const one of replaced) if (!(await isOutdated(write, one))) standing.push(one);
  // A correction is of one note, so if it could be of several, each is only in possible conflict.
  const isUnclear = isCorrection && standing.length > 1;
  await saveReplacements(write, isUnclear ? added.map((one) => ({ ...one, status: 'POSSIBLE' })) : added);
  return isUnclear ? undefined : (standing[0] ?? replaced[0]);
}

export function similarTo(text: string, near: Kept[]): Kept[] {
  return near.filter((note) => isSimilar(note, text)).slice(0, SIMILAR.most);
}

function isSimilar(note: Kept, text: string): boolean {
  const [own, other] = [uniq(queryTerms(text)), uniq(queryTerms(textOf(note)))];
  return (
    stateOf(note) === 'ACTIVE' && 2 * intersection(own, other).length >= SIMILAR.dice * (own.length + other.length)
  );
}

/** To say again what has since ended is to say that it holds again. */
async function isOutdated({ tx, space, now }: KeptWrite, { passages }: Kept): Promise<boolean> {
  const hits = passages.map((memory) => ({ memory }));
  return (await findOutdated(tx, asOfNow(space, now), hits)).size > 0;
}
