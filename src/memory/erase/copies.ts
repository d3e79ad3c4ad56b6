import type { Memory } from '../../domain/memory.ts';

/** Shorter ones, such as "Thanks.", recur by chance. */
const SHORTEST_TELLING_SENTENCE = 16;

function sentencesOf({ text }: Memory): string[] {
  const sentences = text.split(/(?<=[.!?])\s|(?<=[。！？])|[\r\n]/).map((sentence) => sentence.trim());
  return [text.trim(), ...sentences.filter(({ length }) => length >= SHORTEST_TELLING_SENTENCE)];
}

/**
 * The passages of a document that go when the named ones do, so that no past view shows what was erased: those with the same
 * text, the earlier versions of the same turn, and a text's replaced passages that share a sentence with one that goes.
 */
export function withCopies(named: Memory[], versions: Memory[]): Memory[] {
  const wording = ({ turn, text }: Memory): string => `${turn} ${text.replace(/\s+/g, '')}`;
  const wordings = new Set(named.map(wording));
  const turns = new Set(named.filter(({ expiredAt }) => expiredAt === undefined).map(({ turn }) => turn));
  const sentences = new Set(named.flatMap(sentencesOf));
  const isEarlierVersion = (passage: Memory): boolean =>
    passage.role ? turns.has(passage.turn) : sentencesOf(passage).some((sentence) => sentences.has(sentence));
  return versions.filter(
    (passage) => wordings.has(wording(passage)) || (passage.expiredAt !== undefined && isEarlierVersion(passage)),
  );
}
