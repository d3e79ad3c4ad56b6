import { maxBy, range, sumBy } from 'es-toolkit';
import { oneLine } from '../../domain/text/one-line.ts';
import { sentencesOf } from '../../language/sentences.ts';
import { indexTerms, queryTerms, UNSPACED } from '../../language/terms.ts';
import { costOf } from './cost.ts';

interface Word {
  text: string;
  cost: number;
  /** Those that the question has too. */
  terms: string[];
}

const WORD = new RegExp(`(?:[${UNSPACED}]|[^ ${UNSPACED}]{1,24}) ?`, 'gu');
/** The quotation marks, and an ellipsis at each end. */
const FRAME = costOf('"……"');
/** Among windows that match alike, one that starts a sentence reads best. */
const SENTENCE_BONUS = 1.25;
/** What follows a match is usually the answer, so a match counts for less near the end of a window. */
const LATE_PENALTY = 0.2;

/** The part of a text that best matches a question, as a JSON string on one line, within `budget` tokens. */
export function preview(text: string, query: string, budget: number): string {
  const line = oneLine(text);
  if (costOf(JSON.stringify(line)) <= budget) return JSON.stringify(line);
  const wanted = new Set(queryTerms(query));
  const words = (line.match(WORD) ?? []).map(
    (word): Word => ({
      text: word,
      // The space before a number is a token too.
      cost: costOf(JSON.stringify(word).slice(1, -1)) + (/^\d/.test(word) ? 1 : 0),
      terms: indexTerms(word).filter((term) => wanted.has(term)),
    }),
  );
  const counts = new Map<string, number>();
  for (const term of words.flatMap(({ terms }) => terms)) counts.set(term, (counts.get(term) ?? 0) + 1);
  const windows = range(words.length).map((from) => {
    const window = windowFrom(words, from, budget - FRAME);
    const startsSentence = from === 0 || sentencesOf(`${words[from - 1]?.text}${words[from]?.text}`).length > 1;
    return { from, window, worth: worthOf(window, counts) * (startsSentence ? SENTENCE_BONUS : 1) };
  });
  const { from, window } = maxBy(windows, ({ worth }) => worth) ?? { from: 0, window: [] };
  const shown = window.map((word) => word.text).join('');
  return JSON.stringify(`${from > 0 ? '…' : ''}${shown.trimEnd()}${from + window.length < words.length ? '…' : ''}`);
}

function windowFrom(words: Word[], from: number, budget: number): Word[] {
  let to = from;
  for (let left = budget; to < words.length && (words[to] as Word).cost <= left; to++) left -= (words[to] as Word).cost;
  return words.slice(from, to);
}

/** Each term counts once, and for less the more often the text has it. */
function worthOf(window: Word[], counts: Map<string, number>): number {
  const places = new Map(window.flatMap(({ terms }, at) => terms.map((term) => [term, at] as const)).reverse());
  return sumBy(
    [...places],
    ([term, at]) => (1 - (LATE_PENALTY * at) / window.length) / Math.sqrt(counts.get(term) ?? 1),
  );
}
