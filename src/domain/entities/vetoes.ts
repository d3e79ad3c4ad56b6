import { intersection, uniq } from 'es-toolkit';
import { type Entity, mayShareName, type Rung, typesFit } from './entity.ts';
import { normalName, numbersIn } from './names.ts';

export const SAME_NAME_COSINE = 0.92;
/** Of their letter pairs. Names that share fewer aren't worth embedding. */
const LEAST_OVERLAP = 0.7;

/** Whether the engine may merge two standing entities by itself, on the strength of two names. */
export function mayMerge(a: Entity, b: Entity, names: [string, string], rung: Rung): boolean {
  if (a.id === b.id || (a.stated && b.stated) || (a.key !== undefined && b.key !== undefined)) return false;
  if (a.type === 'VALUE' || b.type === 'VALUE' || !mayShareName(a, b)) return false;
  if (rung === 'ALIAS') return true;
  // Namesakes have been told apart already.
  if (normalName(names[0]) === normalName(names[1]) || numbersIn(names[0]) !== numbersIn(names[1])) return false;
  // One letter makes Mario into Maria, and an embedder hardly sees it.
  return rung !== 'VECTOR' || (typesFit(a.type, b.type) && a.type !== 'PERSON' && b.type !== 'PERSON');
}

export function lookAlike(a: string, b: string): boolean {
  const [one, other] = [a, b].map((name) => {
    const letters = [...normalName(name).replaceAll(' ', '')];
    return uniq(letters.slice(1).map((letter, before) => letters[before] + letter));
  }) as [string[], string[]];
  return 2 * intersection(one, other).length >= LEAST_OVERLAP * (one.length + other.length);
}
