import { maxBy, memoize } from 'es-toolkit';
import type { Memory } from '../../domain/memory.ts';
import { overlaps, type Span } from '../../domain/span.ts';
import { coverageOf, sentencesAt, type Words, wordsAt } from '../../language/statements.ts';
import type { Search } from '../candidates/search.ts';

/** Which of a passage's sentences a question is about. */
export interface Relevance {
  coverage(text: string): number;
  /** No other sentence of the passage matches much better. */
  isAsked(memory: Memory, span: Span): boolean;
  /** The sentence that matches best, with as many of its neighbours as fit in a length. */
  excerpt(memory: Memory, length: number): Words;
}

const NEARLY = 0.75;

export function relevanceTo({ engine, matches }: Search): Relevance {
  const terms = matches.terms.flatMap(({ term, weight }) => (weight < 1 ? [] : term));
  const coverage = memoize(coverageOf(terms, engine.thesaurus));
  const sentencesOf = memoize((text: string) => sentencesAt(text));
  const coverageAt = ({ text }: Words): number => coverage(text);
  return {
    coverage,
    isAsked(memory: Memory, span: Span): boolean {
      const others = sentencesOf(memory.text).filter((sentence) => !overlaps(sentence, span));
      return coverageAt(wordsAt(memory.text, span)) >= NEARLY * Math.max(0, ...others.map(coverageAt));
    },
    excerpt({ text }: Memory, length: number): Words {
      const sentences = sentencesOf(text);
      const best = maxBy(sentences, coverageAt) ?? { from: 0, to: text.length, text };
      const at = sentences.indexOf(best);
      let { from, to } = best;
      for (const next of [1, -1, 2, -2].flatMap((offset) => sentences[at + offset] ?? [])) {
        const wider = [Math.min(from, next.from), Math.max(to, next.to)] as const;
        if (wider[1] - wider[0] <= length) [from, to] = wider;
      }
      return wordsAt(text, { from, to });
    },
  };
}
