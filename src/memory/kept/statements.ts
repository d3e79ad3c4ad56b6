import { difference, isSubset, sortBy, uniqWith } from 'es-toolkit';
import type { KnownFact } from '../../domain/dream/derived.ts';
import { isLikely } from '../../language/classifier.ts';
import { traitsOf } from '../../language/passage.ts';
import { phrasingOf, saysAllOf } from '../../language/repeats.ts';
import { indexTerms, queryTerms } from '../../language/terms.ts';
import type { Entry } from '../corpus/entry.ts';
import type { View } from '../corpus/view.ts';
import type { Engine } from '../engine.ts';
import { asOfNow } from '../facts/as-of.ts';
import { findOutdated, isOfAFact } from '../facts/outdated.ts';
import { type Material, type Sentence, sentencesIn } from '../summaries/material.ts';

/** Finds sentences of one sort: first the passages that may hold one, which costs no reading, and then the sentences. */
export interface Sieve {
  entries(view: View): Entry[];
  fits(sentence: Sentence): boolean;
}

const MOST_READ = 64;
/** How agents write of the person whom they serve. */
const OF_THE_USER = /^(?:the )?user\b/i;

/** In an article or a named speaker's turn, "I" is somebody else. */
export const isOwners = ({ role, speaker, topic, kind }: Entry): boolean =>
  role === 'USER' ? speaker === undefined : !role && (kind === 'NOTE' || (kind === 'PASSAGE' && !topic));

export function notesHolding(view: View, words: string): Entry[] {
  return view.holding(indexTerms(words), view.size).filter(({ kind }) => kind === 'NOTE');
}

function isTrait({ text }: Sentence): boolean {
  const { lasting, personal, deed, timed } = traitsOf(text);
  return isLikely(lasting) && personal && !deed && !timed;
}

export const OWNERS_TRAITS: Sieve = {
  entries: (view) => [
    ...view.entries.filter((entry) => isLikely(entry.traits.lasting) && isOwners(entry)),
    ...notesHolding(view, 'user'),
  ],
  fits: (sentence) => isTrait(sentence) || (sentence.passage.kind === 'NOTE' && OF_THE_USER.test(sentence.text)),
};

export const traitsOfSpeaker = (names: string[]): Sieve => ({
  entries: (view) =>
    view.entries.filter(({ traits, speaker = '' }) => isLikely(traits.lasting) && names.includes(speaker)),
  fits: isTrait,
});

/** The latest passages that a sieve lets through. */
export function idsThrough({ entries }: Sieve, view: View): string[] {
  const latest = sortBy([...new Set(entries(view))], [({ occurredAt }) => -occurredAt, 'id']);
  return latest.slice(0, MOST_READ).map(({ id }) => id);
}

/** Each said once, in the order of the passages, less what has since ended or been withdrawn. */
export async function sentencesThrough(
  { graph, clock }: Engine,
  space: string,
  { fits }: Sieve,
  passages: Material[],
): Promise<Sentence[]> {
  const outdated = await findOutdated(
    graph,
    asOfNow(space, clock.now()),
    passages.map((memory) => ({ memory })),
  );
  const sentences = passages
    .filter(({ id }) => !outdated.get(id)?.some(isOfAFact))
    .flatMap(sentencesIn)
    .filter(fits);
  const phrased = sentences.map((sentence) => ({ sentence, phrasing: phrasingOf(sentence.text) }));
  return uniqWith(phrased, (kept, next) => saysAllOf(kept.phrasing, next.phrasing)).map(({ sentence }) => sentence);
}

/** Leaves out those like "I live in Oban", which have only a verb beside the two ends of a fact that is listed. */
export function sayingMoreThan(facts: KnownFact[], sentences: Sentence[]): Sentence[] {
  const ends = facts.map(({ subject, object }) => [queryTerms(object), queryTerms(`${subject} ${object}`)] as const);
  return sentences.filter(({ text }) => {
    const terms = queryTerms(text.replace(OF_THE_USER, ''));
    return !ends.some(([object, both]) => isSubset(terms, object) && difference(terms, both).length <= 1);
  });
}
