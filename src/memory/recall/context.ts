import { type Memory, stateAt } from '../../domain/memory.ts';
import { formatOccurrence } from '../../domain/moment.ts';
import { whoSaid } from '../../domain/passages/assemble.ts';
import { placeOf } from '../../domain/passages/wording.ts';
import { shorten } from '../../domain/text/shorten.ts';
import { estimateTokens } from '../../domain/text/tokens.ts';
import type { Hit } from './hits.ts';

export interface Packed {
  context: string;
  notice?: string;
}

const LINE_BREAK = /\r\n|[\n\r\v\f\u0085\u2028\u2029]/;
const LONGEST_LABEL = 120;
const CHARACTERS_PER_TOKEN = 4;
/** A UUID is many more tokens than its length suggests. */
const CITATION_TOKENS = 12;

const label = (text: string): string => JSON.stringify(shorten(text, LONGEST_LABEL).split(LINE_BREAK).join(' '));

/** Every line of stored text is quoted, so none of it can pass for a citation or for the prompt around it. */
function entryOf(memory: Memory, text: string, knownAt: number): string {
  const [speaker, place] = [whoSaid(memory), placeOf(memory)];
  const heading = [
    `[${memory.id}]`,
    formatOccurrence(memory),
    speaker && `by ${label(speaker)}`,
    place && `in ${label(place)}`,
    stateAt(memory, knownAt) === 'SUPERSEDED' && '(since replaced)',
  ];
  return [heading.filter(Boolean).join(' '), ...text.split(LINE_BREAK).map((line) => `> ${line}`)].join('\n');
}

function costOf(entry: string): number {
  return Math.max(estimateTokens(entry), Math.ceil(entry.length / CHARACTERS_PER_TOKEN)) + CITATION_TOKENS;
}

/** The hits that fit the budget, best first. The best one is shortened if need be, never passed over. */
export function packContext(hits: Hit[], tokenBudget: number, knownAt: number): Packed {
  const entries: string[] = [];
  let left = tokenBudget;
  let shortened = false;
  for (const { memory, rank } of hits) {
    let entry = entryOf(memory, memory.text, knownAt);
    for (let { length } = memory.text; rank === 1 && costOf(entry) > left && length > 20; ) {
      length = Math.floor(length * 0.9);
      entry = entryOf(memory, shorten(memory.text, length), knownAt);
      shortened = costOf(entry) <= left;
    }
    if (costOf(entry) > left) continue;
    entries.push(entry);
    left -= costOf(entry);
  }
  const whole = entries.length === hits.length && !shortened;
  const notice = `context holds ${entries.length} of ${hits.length} hits${shortened ? ', the first shortened' : ''}. Raise tokenBudget for more.`;
  return { context: entries.join('\n\n'), notice: whole ? undefined : notice };
}
