import { JOBS, PERSON_NOUNS } from '../../vocabulary/people.ts';
import { PLACING } from '../../vocabulary/things.ts';
import { readTail } from './complements.ts';
import { isKind, type Noun, nounAt, type Phrase, wordOf } from './phrase.ts';
import { readPhrases } from './phrases.ts';

/** A name, and words that say who or what it is. */
export interface Apposition {
  named: Noun;
  description: Noun;
  /** What follows the description, and may belong to it: "at Tarn" after "a vet". */
  following: Phrase[];
}

/** "my niece Ida", "my niece, Ida,", "Ida, my niece,", "Ida (my niece)" */
export function readAppositions(phrases: Phrase[]): Apposition[] {
  return phrases.flatMap((noun, at) => {
    if (noun.kind !== 'noun') return [];
    const found = noun.name
      ? [...inBrackets(noun), ...afterName(phrases, at, noun)]
      : [...beforeName(phrases, at, noun), ...beforeNames(phrases, at, noun)];
    for (let part: Noun | undefined = noun; part; part = part.owner) {
      if (part.name && part.category) found.push({ named: part, description: part, following: [] });
    }
    return found;
  });
}

function inBrackets(named: Noun): Apposition[] {
  const [description, ...following] = readPhrases(named.name?.aside ?? []);
  return description?.kind === 'noun' && !description.name ? [{ named, description, following }] : [];
}

function afterName(phrases: Phrase[], at: number, named: Noun): Apposition[] {
  const start = isKind(phrases[at + 2], 'adverb') ? at + 3 : at + 2;
  const description = nounAt(phrases, start);
  if (!isKind(phrases[at + 1], 'comma', 'break') || !description?.category || description.name || description.apposed)
    return [];
  // In "born in Hull, the son of a clerk" the son is not Hull.
  if (
    PERSON_NOUNS.has(description.category.lemma) &&
    (PLACING.has(named.governor ?? '') || JOBS.has(named.governor ? (nounAt(phrases, at - 2)?.head.lemma ?? '') : ''))
  )
    return [];
  const end = endOfDescription(phrases, start);
  const next = phrases[end];
  const isSubject = next?.kind === 'verb' && next.form !== 'participle';
  const isListed = isKind(next, 'conjunction') && end === start + 1 && !nounAt(phrases, end + 1)?.category;
  if (
    isSubject ||
    isListed ||
    isKind(phrases[at - 1], 'adverb') ||
    (namesNext(phrases, end) === 'closed' && description.owner)
  )
    return [];
  description.apposed = named;
  return [{ named, description, following: phrases.slice(start + 1, end) }];
}

function beforeName(phrases: Phrase[], at: number, description: Noun): Apposition[] {
  const end = endOfDescription(phrases, at);
  const named = nounAt(phrases, end + 1);
  if (!description.category || description.apposed || !named || namesNext(phrases, end) === undefined) return [];
  const isDefinite = description.owner !== undefined || description.determiner !== undefined;
  // After "a vet in Hull" a name is more likely the county.
  const isPlaced = phrases.slice(at, end).some((phrase) => wordOf(phrase) === 'in');
  if (
    !isDefinite ||
    isPlaced ||
    (end > at + 1 && (description.governor || isKind(phrases[at - 1], 'verb', 'conjunction')))
  )
    return [];
  if (namesNext(phrases, end) === 'open' && (description.governor || at > 0)) return [];
  description.apposed = named;
  return [{ named, description, following: phrases.slice(at + 1, end) }];
}

/** "two cats, Tam and Tansy" */
function beforeNames(phrases: Phrase[], at: number, description: Noun): Apposition[] {
  const { head, owner, words } = description;
  const isCounted = head.word !== head.lemma && (owner !== undefined || words[0]?.tag === 'NUM');
  if (!isCounted || !isKind(phrases[at + 1], 'comma', 'break')) return [];
  const nouns = readTail(phrases.slice(at + 2, at + 12)).complements[0]?.nouns ?? [];
  if (nouns.length < 2 || nouns[0] !== phrases[at + 2] || !nouns.every(({ name, category }) => name && !category))
    return [];
  description.members = nouns;
  return nouns.map((named) => ({ named, description, following: [] }));
}

/** Whether a comma and a name come next, and whether anything closes them off from a verb. */
function namesNext(phrases: Phrase[], at: number): 'closed' | 'open' | undefined {
  const noun = nounAt(phrases, at + 1);
  if (!isKind(phrases[at], 'comma') || !noun?.name || noun.category) return undefined;
  if (isKind(phrases[at + 2], 'conjunction') && nounAt(phrases, at + 3)?.name) return undefined;
  return isKind(phrases[at + 2], 'verb') ? 'open' : 'closed';
}

function endOfDescription(phrases: Phrase[], start: number): number {
  let end = start + 1;
  // "founder and CEO of Varnholt"
  const second = nounAt(phrases, end + 1);
  if (wordOf(phrases[end]) === 'and' && second && !second.name && !second.owner && !second.determiner) end += 2;
  while (isKind(phrases[end], 'preposition') && nounAt(phrases, end + 1)) end += 2;
  while (isKind(phrases[end], 'date')) end++;
  return end;
}
