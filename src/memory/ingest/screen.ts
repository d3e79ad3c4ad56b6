import type { PassageContent } from '../../domain/memory.ts';
import { quarantineOf } from '../../domain/trust/instructions.ts';
import { piecesOf, withoutSpace } from '../../language/sentences.ts';

const labelsOf = ({ title, headings, speaker }: PassageContent): string => JSON.stringify([title, headings, speaker]);

/** Marks the new passages of a write. What a person released in the passages that they replace isn't held against them. */
export function screened<Passage extends PassageContent>(
  added: Passage[],
  replaced: PassageContent[],
  quarantines: boolean,
): Passage[] {
  const released = replaced.filter((passage) => passage.released);
  const vouchedSentences = new Set(released.flatMap(({ text }) => piecesOf(text)).map(withoutSpace));
  const vouchedLabels = new Set(released.map(labelsOf));
  return added.map((passage) => {
    const sentences = released.length > 0 ? piecesOf(passage.text) : [passage.text];
    const unseen =
      released.length > 0 ? sentences.filter((one) => !vouchedSentences.has(withoutSpace(one))) : sentences;
    const heir = unseen.length < sentences.length;
    const labels = heir &&
      vouchedLabels.has(labelsOf(passage)) && { title: undefined, headings: [], speaker: undefined };
    const quarantine = quarantines ? quarantineOf({ ...passage, ...labels, text: unseen.join('') }) : undefined;
    return { ...passage, quarantine, released: heir && !quarantine ? true : undefined };
  });
}
