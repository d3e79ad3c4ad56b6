import { compact, uniq } from 'es-toolkit';
import type { Derived } from '../../graph/assertions.ts';
import {
  type EntityTies,
  passagesSpokenBy,
  passagesWithWords,
  tiesOfEntities,
  titlesOf,
  type Wording,
} from '../../graph/erasure-targets.ts';
import type { Runner } from '../../graph/graph.ts';
import { ordinaryWordsAmong } from '../../language/grammar/reader.ts';
import { isTelling, normalName, spellsOut, wordsOf } from '../../language/names.ts';
import { indexTerms } from '../../language/terms.ts';

const MOST_TERMS = 100;

export interface ErasedName {
  name: string;
  /** It is one word, which also has a meaning of its own, as Will does. */
  isOrdinary: boolean;
  /** It is a person's first name or surname, which they aren't known to go by. */
  isPart?: boolean;
}

export interface EntityReach {
  names: ErasedName[];
  entityIds: string[];
  memoryIds: string[];
  documentIds: string[];
  assertions: Derived[];
}

/**
 * What goes with some entities. Names are also looked for by their spelling, since extraction hasn't read every passage:
 * one may be waiting for it, or be a tool's output, a quotation, or quarantined.
 */
export async function reachOfEntities(runner: Runner, space: string, ids: string[]): Promise<EntityReach> {
  const ties = await tiesOfEntities(runner, space, ids);
  const entityIds = ties.map(({ id }) => id);
  const spoken = await passagesSpokenBy(runner, space, compact(ties.map(({ key }) => key)));
  const memoryIds = [...ties.flatMap((tied) => tied.memoryIds), ...spoken];
  const documentIds = ties.flatMap((tied) => tied.documentIds);
  const all = await namesOf(ties);
  const names = all.filter(({ isPart }) => !isPart);
  for (const erased of names) {
    const { name } = erased;
    // In lower case, so that "McDonald" is one term, as it is in "MCDONALD".
    const terms = uniq(indexTerms(name.toLowerCase())).slice(0, MOST_TERMS);
    const passages = terms.length > 0 ? await passagesWithWords(runner, space, terms, entityIds) : [];
    for (const passage of passages) if (speaksOf(passage, erased)) memoryIds.push(passage.id);
  }
  for await (const titles of names.length > 0 ? titlesOf(runner, space, entityIds) : [])
    for (const title of titles) if (names.some((name) => speaksOf(title, name))) documentIds.push(title.id);
  return { names: all, entityIds, memoryIds, documentIds, assertions: ties.flatMap(({ assertions }) => assertions) };
}

async function namesOf(ties: EntityTies[]): Promise<ErasedName[]> {
  const whole = uniq(compact(ties.flatMap(({ names, key }) => [...names, key]))).filter(isTelling);
  const parts = ties
    .filter(({ type }) => type === 'PERSON')
    .flatMap(({ names }) => names.flatMap((name) => name.split(' ')))
    .filter((part) => /^\p{Lu}[\p{L}\p{M}'’-]{2,}$/u.test(part) && !whole.includes(part));
  const ordinary = await ordinaryWordsAmong([...whole, ...parts].map(normalName));
  const described = (name: string): ErasedName => ({ name, isOrdinary: ordinary.has(normalName(name)) });
  return [
    ...whole.map(described),
    ...uniq(parts)
      .map((part) => ({ ...described(part), isPart: true }))
      .filter(({ isOrdinary }) => !isOrdinary),
  ];
}

/** A longer name is someone else's only if more is known of them: "Patient Tomas Brandt" reads as one name too. */
function speaksOf({ texts, others }: Wording, { name, isOrdinary }: ErasedName): boolean {
  const own = normalName(name);
  const isAnothers = ({ form, known }: Wording['others'][number]): boolean =>
    form === own || (known === true && ` ${form} `.includes(` ${own} `));
  // In lower case a name is found in any capitals.
  const spelling = isOrdinary || wordsOf(name).length > 1 ? name : own;
  return texts.some((text) => spellsOut(text, spelling)) && !others.some(isAnothers);
}
