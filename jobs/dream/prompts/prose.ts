import { sentencesIn, withoutRepeats } from '../../../src/language/faithfulness/content.ts';
import type { SupportCheck } from '../../../src/language/faithfulness/support.ts';
import { textIn } from './fields.ts';

/**
 * The sentences that pass, each once. With most of them gone the rest may mislead, so then none are kept. The last of
 * a text that decoding cut off at `longest` is unfinished.
 */
export function supportedProse(
  value: unknown,
  longest: number,
  check: SupportCheck,
  share: number,
): string | undefined {
  const all = sentencesIn(textIn(value, longest + 1) ?? '');
  const finished = textIn(value, longest) ? all : all.slice(0, -1);
  const sentences = withoutRepeats(finished, (sentence) => sentence);
  const kept = sentences.filter((sentence) => check.supports(sentence, share));
  return kept.length > 0 && kept.length >= sentences.length / 2 ? kept.join(' ') : undefined;
}
