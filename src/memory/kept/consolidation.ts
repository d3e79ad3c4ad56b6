import { intersection, uniq } from 'es-toolkit';
import { ORDINARY } from '../../domain/filter.ts';
import { type Kept, laterNoteOf, stateOf, textOf } from '../../domain/kept/kept.ts';
import type { Occurrence } from '../../domain/moment.ts';
import type { Runner } from '../../graph/graph.ts';
import { keptById } from '../../graph/kept.ts';
import { MOST_TERMS, searchKeywords } from '../../graph/keywords.ts';
import { memoriesWithFacets } from '../../graph/memories.ts';
import type { Shown } from '../../language/faithfulness/shown.ts';
import { readByGrammar } from '../../language/grammar/reader.ts';
import { traitsOf } from '../../language/passage.ts';
import { hasSentencesOf, phrasingOf } from '../../language/repeats.ts';
import { indexTerms, queryTerms } from '../../language/terms.ts';
import { excerptOf } from '../extraction/excerpt.ts';
import { asOfNow } from '../facts/as-of.ts';
import { findOutdated } from '../facts/outdated.ts';
import { dayOf } from '../summaries/material.ts';
import { admitsError, amends, corrects } from './correction.ts';
import type { KeptWrite } from './write.ts';

export type NoteMatch =
  | { outcome: 'ADDED'; note?: undefined; similar?: Kept[]; guessed?: undefined }
  /** With `guessed`, only the likeness of their words says that the note no longer holds. */
  | { outcome: 'NOOP' | 'SUPERSEDED'; note: Kept; similar?: undefined; guessed?: boolean };

export interface Said {
  text: string;
  occurrence: Occurrence;
  /** The caller gave its time. */
  dated: boolean;
}

const NEAREST = 10;
const SIMILAR = { most: 3, dice: 0.5 };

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
  const standing = near.filter((note) => !laterNoteOf(note));
  for (const note of standing.filter(({ pinned }) => !pinned)) {
    const isCorrection = corrects(shown, shownNote(note));
    const earlier = phrasingOf(textOf(note));
    const extendsIt = sameOccasion(note) && !hasSentencesOf(earlier, phrasing) && hasSentencesOf(phrasing, earlier);
    if (isCorrection && admitsError(said.text)) return { outcome: 'SUPERSEDED', note };
    if (extendsIt && dayOf(note) === shown.date) return { outcome: 'SUPERSEDED', note };
    if ((isCorrection || extendsIt) && !(await statesFacts(note)))
      return { outcome: 'SUPERSEDED', note, guessed: !extendsIt };
  }
  const [amended, rival] = standing.filter((note) => dayOf(note) <= shown.date && amends(said.text, textOf(note)));
  if (amended && !rival && !amended.pinned) return { outcome: 'SUPERSEDED', note: amended };
  return { outcome: 'ADDED', similar: near.filter((note) => isSimilar(note, said)).slice(0, SIMILAR.most) };
}

function isSimilar(note: Kept, { text }: Said): boolean {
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
