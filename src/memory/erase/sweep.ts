import { partition, uniq } from 'es-toolkit';
import type { Memory } from '../../domain/memory.ts';
import { lostHeadings } from '../../domain/passages/wording.ts';
import { piecesOf, withoutSpace } from '../../language/sentences.ts';

interface Banned {
  passage: Memory;
  words: string;
}

export interface Sweep {
  erased: Memory[];
  /** The words that must not be stored again, each with the passage that held them. */
  banned: Banned[];
  /** Each of their sentences by itself, so that an edit beside one doesn't bring it back. */
  sentences?: Banned[];
  /** The passages that stay, but lose a heading that only erased ones spelled out. */
  reheaded: Memory[];
}

const wordsOf = (text: string): string[] => piecesOf(text).map(withoutSpace).filter(Boolean);

/** By line, and by whole sentence too, so that wrapping a paragraph anew hides nothing. */
const phrasesOf = ({ text }: Memory): string[] => [...wordsOf(text), ...wordsOf(text.replace(/[\r\n]/g, ' '))];

/**
 * What goes with some passages of one text or one turn, so that no past view shows them: their copies, and the replaced
 * passages that share a sentence with them or are earlier versions of the turn. What the document still says elsewhere is
 * no reason to destroy anything.
 */
export function sweep(named: Memory[], versions: Memory[]): Sweep {
  const texts = new Set(named.map(({ text }) => withoutSpace(text)));
  const [copies, others] = partition(versions, ({ text }) => texts.has(withoutSpace(text)));
  const [current, replaced] = partition(others, ({ expiredAt }) => expiredAt === undefined);
  const stillSaid = new Set(current.flatMap(phrasesOf));
  const secrets = new Set(copies.flatMap(phrasesOf));
  const wholeHistory = copies.some(({ role, expiredAt }) => role && expiredAt === undefined);
  const [earlier, kept] = partition(replaced, (passage) =>
    phrasesOf(passage).some((words) => !stillSaid.has(words) && (wholeHistory || secrets.has(words))),
  );

  const erased = [...copies, ...earlier];
  const gone = lostHeadings(erased, current);
  return {
    erased,
    banned: erased.flatMap((passage) =>
      (passage.expiredAt === undefined ? [passage.text] : runsNotIn(stillSaid, passage)).map((words) => ({
        passage,
        words,
      })),
    ),
    sentences: sentencesLost(erased, stillSaid),
    reheaded: [...current, ...kept]
      .filter(({ headings }) => headings.some((heading) => gone.has(heading)))
      .map((passage) => ({ ...passage, headings: passage.headings.filter((heading) => !gone.has(heading)) })),
  };
}

/** A rule or a closing bracket tells nothing. */
export function sentencesLost(erased: Memory[], stillSaid: Set<string>): Banned[] {
  return erased.flatMap((passage) =>
    uniq(phrasesOf(passage))
      .filter((words) => !stillSaid.has(words) && /[\p{L}\p{N}]{3}/u.test(words))
      .map((words) => ({ passage, words })),
  );
}

function runsNotIn(stillSaid: Set<string>, passage: Memory): string[] {
  const marked = wordsOf(passage.text).map((words) => (stillSaid.has(words) ? ' ' : words));
  return marked.join('').split(' ').filter(Boolean);
}
