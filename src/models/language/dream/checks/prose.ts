import { textIn } from '../fields.ts';
import { sentencesIn, withoutRepeats } from './content.ts';
import type { Grounds } from './grounds.ts';

/**
 * The sentences that pass, each once. With most of them gone the rest may mislead, so then none are kept. The last of
 * a text that decoding cut off at `longest` is unfinished.
 */
export function supportedProse(value: unknown, longest: number, grounds: Grounds, share: number): string | undefined {
  const all = sentencesIn(textIn(value, longest + 1) ?? '');
  const finished = textIn(value, longest) ? all : all.slice(0, -1);
  const sentences = withoutRepeats(finished, (sentence) => sentence);
  const kept = sentences.filter((sentence) => grounds.supports(sentence, share));
  return kept.length > 0 && kept.length >= sentences.length / 2 ? kept.join(' ') : undefined;
}
