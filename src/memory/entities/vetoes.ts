import { type Entity, mayShareName, type Rung, typesFit } from '../../domain/entities/entity.ts';
import { normalName, numbersIn } from '../../language/names.ts';

export const SAME_NAME_COSINE = 0.92;
const LEAST_SHARED_LETTERS = 4;

/** Whether two entities with like names are worth a second look. */
export function mayBeOne(a: Entity, b: Entity): boolean {
  return (
    a.id !== b.id &&
    !(a.hasKeyedMember && b.hasKeyedMember) &&
    mayShareName(a, b) &&
    numbersIn(a.name) === numbersIn(b.name)
  );
}

/** Whether the engine may merge two standing entities by itself, on the strength of two names. */
export function mayMerge(a: Entity, b: Entity, names: [string, string], rung: Rung): boolean {
  if (a.id === b.id || (a.stated && b.stated) || (a.hasKeyedMember && b.hasKeyedMember)) return false;
  if (a.type === 'VALUE' || b.type === 'VALUE' || !mayShareName(a, b)) return false;
  if (rung === 'ALIAS') return true;
  // Namesakes have been told apart already.
  if (normalName(names[0]) === normalName(names[1]) || numbersIn(names[0]) !== numbersIn(names[1])) return false;
  // One letter makes Mario into Maria, and an embedder hardly sees it.
  return rung !== 'VECTOR' || (typesFit(a.type, b.type) && a.type !== 'PERSON' && b.type !== 'PERSON');
}

/**
 * Word for word the same, but for endings and spelling. An embedder also puts "Buenos Aires Province" within 0.92 of
 * "Buenos Aires", so only these are worth asking it about.
 */
export function lookAlike(a: string, b: string): boolean {
  const [one, other] = [normalName(a).split(' '), normalName(b).split(' ')];
  if (a.includes('@') || b.includes('@')) return false;
  if (one.join('') === other.join('')) return true;
  const alike = (word: string, at: number): boolean =>
    word.slice(0, LEAST_SHARED_LETTERS) === other[at]?.slice(0, LEAST_SHARED_LETTERS) ||
    `${word}s` === other[at] ||
    word === `${other[at]}s`;
  return one.length === other.length && one.every(alike);
}
