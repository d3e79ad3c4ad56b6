import { compact, sumBy, takeWhile } from 'es-toolkit';
import { describeSpan } from '../../domain/facts/wording.ts';
import { type Memory, stateAt } from '../../domain/memory.ts';
import { formatOccurrence } from '../../domain/moment.ts';
import { whoSaid } from '../../domain/passages/assemble.ts';
import { placeOf } from '../../domain/passages/wording.ts';
import { shorten } from '../../domain/text/shorten.ts';
import { estimateTokens } from '../../domain/text/tokens.ts';
import type { NamedFact } from './facts.ts';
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
/** The share of the budget that facts may take from the hits. */
const FACTS_SHARE = 1 / 3;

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
  return quoted(heading, text);
}

function quoted(heading: unknown[], text: string): string {
  return [heading.filter(Boolean).join(' '), ...text.split(LINE_BREAK).map((line) => `> ${line}`)].join('\n');
}

function entryOfFact(fact: NamedFact): string {
  const { id, subject, predicate, object, detail, disputed } = fact;
  const words = [subject, predicate, object, detail && `(${detail})`].filter(Boolean).join(' ');
  return quoted([`[${id}] fact,`, describeSpan(fact.from, fact.to), disputed && '(disputed)'], words);
}

function packFacts(facts: NamedFact[], budget: number): string[] {
  let left = budget;
  return takeWhile(facts.map(entryOfFact), (entry) => {
    left -= costOf(entry);
    return left >= 0;
  });
}

function costOf(entry: string): number {
  return Math.max(estimateTokens(entry), Math.ceil(entry.length / CHARACTERS_PER_TOKEN)) + CITATION_TOKENS;
}

/** The facts, then the hits, that fit the budget, best first. The best hit is shortened if need be, never passed over. */
export function packContext(facts: NamedFact[], hits: Hit[], tokenBudget: number, knownAt: number): Packed {
  const entries: string[] = [];
  const told = packFacts(facts, hits.length > 0 ? tokenBudget * FACTS_SHARE : tokenBudget);
  let left = tokenBudget - sumBy(told, costOf);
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
  const shortOf = compact([
    told.length < facts.length && `${told.length} of ${facts.length} facts`,
    (entries.length < hits.length || shortened) &&
      `${entries.length} of ${hits.length} hits${shortened ? ', the first shortened' : ''}`,
  ]);
  const notice = shortOf.length > 0 ? `context holds ${shortOf.join(' and ')}. Raise tokenBudget for more.` : undefined;
  return { context: [...told, ...entries].join('\n\n'), notice };
}
