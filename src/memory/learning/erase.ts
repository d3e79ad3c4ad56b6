// A lesson holds a query's words, which no extraction reads and no edge leads to. So an erasure looks for it by spelling.
import { isSubset, uniq, zip } from 'es-toolkit';
import type { EntityProvenance } from '../../domain/entities/entity.ts';
import type { Memory } from '../../domain/memory.ts';
import { searchableText } from '../../domain/passages/wording.ts';
import { deleteMemories } from '../../graph/erasure.ts';
import { everyLesson, termsHeldBesides } from '../../graph/lessons.ts';
import type { SpaceWrite } from '../../graph/spaces.ts';
import { echoesOf } from './echoes.ts';
import { namingTest } from './rewording.ts';

/** Those that repeat a phrase of these passages, or a word that no other has. Call it before anything is deleted. */
export async function lessonsEchoing(write: SpaceWrite, passages: Memory[]): Promise<string[]> {
  const lessons = passages.length > 0 ? await everyLesson(write) : [];
  if (lessons.length === 0) return [];
  const echoes = echoesOf(
    lessons.map(({ wordings }) => wordings),
    passages.map((passage) => searchableText(passage)),
  );
  const common = await termsHeldBesides(
    write,
    uniq(echoes.flatMap(({ terms, phrase }) => (phrase ? [] : terms))),
    passages.map(({ id }) => id),
  );
  return zip(lessons, echoes).flatMap(([{ id }, { terms, phrase }]) => (phrase || !isSubset(common, terms) ? id : []));
}

export async function eraseLessonsNaming(write: SpaceWrite, lost: EntityProvenance[]): Promise<string[]> {
  const lessons = lost.length > 0 ? await everyLesson(write) : [];
  if (lessons.length === 0) return [];
  const namesOne = namingTest(lost);
  const ids = lessons.flatMap(({ id, wordings }) => (wordings.some(namesOne) ? id : []));
  await deleteMemories(write.tx, write.space, ids);
  write.journal.note('MEMORY', ids, { after: 'ERASED' });
  return ids;
}
