import { meanBy } from 'es-toolkit';
import { indexTerms } from '../../language/terms.ts';
import { inOrderOfTelling, type Lexicon, type Material, type Rarity } from './material.ts';

export interface Keyword {
  text: string;
  terms: string[];
  weight: number;
  /** How many of the passages hold it. An assistant's count for less. */
  uses: number;
  /** A passage that holds it. */
  passage: Material;
}

/** A compound that recurs says more than its head, and a name more than a noun. */
const LEADS = { compound: 1.3, name: 1.15, assistant: 0.3 };

/** People are greeted by name, whole or clipped, far more often than they are the subject. */
export function namesASpeaker(topic: string, speakers: Iterable<string>): boolean {
  if (!/^\p{Lu}/u.test(topic)) return false;
  const start = topic.slice(0, 3);
  return [...speakers].some((name) => name.includes(topic) || (name.startsWith(start) && topic.length < name.length));
}

/** The topics that set these passages apart from the rest of the space, by c-TF-IDF. None repeats a word of a better one. */
export function keywordsOf(passages: Material[], { rarity, speakers }: Lexicon, count: number): Keyword[] {
  const found = new Map<string, Keyword>();
  for (const passage of passages.toSorted(inOrderOfTelling)) {
    for (const text of passage.topics.filter((topic) => !namesASpeaker(topic, speakers))) {
      const terms = indexTerms(text);
      const keyword = found.get(terms.join()) ?? { text, terms, passage, uses: 0, weight: 0 };
      keyword.uses += passage.role === 'ASSISTANT' ? LEADS.assistant : 1;
      if (terms.length > 0) found.set(terms.join(), keyword);
    }
  }
  for (const keyword of found.values()) keyword.weight = weightOf(keyword, rarity);
  const chosen: Keyword[] = [];
  for (const keyword of [...found.values()].sort((a, b) => b.weight - a.weight || b.terms.length - a.terms.length)) {
    if (chosen.length === count) break;
    if (!chosen.some(({ terms }) => terms.some((term) => keyword.terms.includes(term)))) chosen.push(keyword);
  }
  return chosen;
}

function weightOf({ text, terms, uses }: Keyword, rarity: Rarity): number {
  const lead = (terms.length > 1 && uses > 1 ? LEADS.compound : 1) * (/^\p{Lu}/u.test(text) ? LEADS.name : 1);
  return Math.log(1 + uses) * uses ** 0.25 * meanBy(terms, rarity) * lead;
}
