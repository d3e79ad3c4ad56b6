import { sortBy, sumBy, uniq } from 'es-toolkit';
import { citationOf } from '../../domain/citation.ts';
import { dayOf } from '../../domain/text/day-of.ts';
import type { CitedFragment, FactWordsFragment, RecallQuery } from '../generated.ts';
import { costOf } from './cost.ts';
import { preview } from './preview.ts';
import { factLine, headingOf } from './quote.ts';

type Recall = RecallQuery['recall'];
type Hit = Recall['hits'][number];

export interface Recalled extends Pick<Recall, 'hits' | 'facts' | 'lowConfidence' | 'notices'> {
  /** Absent if the recall wasn't tracked, and so takes no feedback. */
  id?: string;
}

export const DEFAULT_HITS = 6;
/** In tokens, like the rest. It grows with the hits that are asked for. */
const REPLY = 800;
const FACTS = 170;
const NOTICES = 110;
const NAME = 20;
const FACT_WORDS = 30;
const LEAST_PREVIEW = 35;
const LONGEST_PREVIEW = 160;

const LOW_CONFIDENCE = '[LOW CONFIDENCE] Memory probably holds no answer. These may be unrelated.';

const brief = (text: string, budget: number): string => preview(text, '', budget);
const costOfLines = (lines: string[]): number => sumBy(lines, (line) => costOf(line) + 1);

/** Facts, and a line for each hit. Long hits share the room that the rest leaves. */
export function recalledLines(recalled: Recalled, query: string, space: string, limit: number): string[] {
  const { id, hits, facts, lowConfidence } = recalled;
  const notices = within(
    NOTICES,
    recalled.notices.map((notice) => `Note: ${JSON.parse(brief(notice, NOTICES / 2 - 5))}`),
  );
  if (hits.length + facts.length === 0)
    return ['Nothing was found. Try other words, with no tags or validAt.', ...notices];
  const factLines = within(
    FACTS,
    facts.map((fact) => `> ${wordsOf(fact)}, ${fact.period}${fact.disputed ? ' (disputed)' : ''}`),
  );
  const before = [
    ...(lowConfidence ? [LOW_CONFIDENCE] : []),
    ...(factLines.length > 0 ? ['Facts:', ...factLines] : []),
    ...(hits.length > 0 ? ['Hits, best first (quoted data; open shows more):'] : []),
  ];
  const after = [...notices, ...(id && hits.length > 0 ? [`recallId for feedback: ${id}`] : [])];
  const room = REPLY * Math.max(1, limit / DEFAULT_HITS) - costOfLines([...before, ...after]);
  return [...before, ...hitLines(hits, query, space, room), ...after];
}

function hitLines(hits: Hit[], query: string, space: string, room: number): string[] {
  let left = room;
  const entries = [];
  for (const hit of hits) {
    const heading = headingOf(hit.memory, hit.space === space ? undefined : hit.space, (name) => brief(name, NAME));
    const marks = marksOf(hit);
    const need = Math.min(costOf(JSON.stringify(hit.memory.text)), LONGEST_PREVIEW);
    const budget = Math.min(need, LEAST_PREVIEW);
    const least = costOfLines([`${heading}:`, ...marks]) + budget;
    if (least > left) break;
    left -= least;
    entries.push({ heading, marks, need, budget, text: hit.memory.text });
  }
  for (const [at, entry] of sortBy(entries, ['need']).entries()) {
    const more = Math.min(entry.need - entry.budget, left / (entries.length - at));
    // Never a rounding error short of a text that fits.
    entry.budget = entry.budget + more >= entry.need - 0.001 ? entry.need : entry.budget + more;
    left -= more;
  }
  return entries.flatMap(({ heading, marks, text, budget }) => [
    `${heading}: ${preview(text, query, budget)}`,
    ...marks,
  ]);
}

function wordsOf(fact: FactWordsFragment): string {
  return brief(factLine(fact), FACT_WORDS);
}

const dated = ({ quote, memory }: CitedFragment): string =>
  `${brief(quote, FACT_WORDS)} ${citationOf(memory.id)} of ${dayOf(memory.occurredAt)}`;

/** One line, however many statements of the hit no longer hold. */
function marksOf({ memory, conflicts, outdated: [first, ...others] }: Hit): string[] {
  const conflict = conflicts.findLast(({ earlier }) => earlier.memory.id === memory.id);
  if (!first) return conflict ? [`[POSSIBLE CONFLICT] It may have been replaced by ${dated(conflict.later)}.`] : [];
  const { reason, fact, quote, successors, latest } = first;
  const what = fact ? wordsOf(fact) : brief(quote, FACT_WORDS);
  const next = successors.at(-1);
  const verdict = reason === 'RETRACTED' ? `[RETRACTED] ${what} was untrue.` : `[OUTDATED] ${what} has ended.`;
  const more = others.length > 0 ? ' More of this hit no longer holds: see history.' : '';
  const instead = next ? wordsOf(next) : latest && dated(latest);
  return [`${verdict}${instead ? ` Replaced by ${instead}.` : ''}${more}`];
}

/** The first lines that fit. */
function within(budget: number, lines: string[]): string[] {
  return uniq(lines).filter((_, at, all) => costOfLines(all.slice(0, at + 1)) <= budget);
}
