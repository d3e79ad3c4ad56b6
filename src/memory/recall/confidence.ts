import type { RankedList } from '../../domain/fusion.ts';
import { searchableText } from '../../domain/passages/wording.ts';
import { indexTerms } from '../../domain/text/terms.ts';
import type { Hit } from './hits.ts';

const HITS_CONSIDERED = 5;
/** A hit that holds more than this share of the question's terms is probably about the same thing. */
const CONVINCING_COVERAGE = 0.5;
/** The same for its similarity to the centred query. It suits the default embedder; docs/recall.md has the figures. */
const CONVINCING_SIMILARITY = 0.3;

/** True when none of the first hits is close to the question, in words or in meaning. */
export function isLowConfidence(terms: string[], hits: Hit[], lists: RankedList[]): boolean {
  const similar = lists.find(({ signal }) => signal === 'VECTOR')?.candidates ?? [];
  return !hits.slice(0, HITS_CONSIDERED).some(({ memory }) => {
    if ((similar.find(({ id }) => id === memory.id)?.score ?? 0) >= CONVINCING_SIMILARITY) return true;
    const held = new Set(indexTerms(searchableText(memory)));
    return terms.filter((term) => held.has(term)).length > terms.length * CONVINCING_COVERAGE;
  });
}
