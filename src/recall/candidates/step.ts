import { countBy, uniq } from 'es-toolkit';
import { allowsAsserted } from '../../domain/filter.ts';
import type { LinkedEntity, LinkedFact } from '../../graph/links.ts';
import { queryTerms } from '../../language/terms.ts';
import type { Entry } from '../../memory/corpus/entry.ts';
import { raise, type Scores } from '../../memory/corpus/scores.ts';
import type { Search } from './search.ts';

/** Where one step from some seeds, and from the facts of the question's entities, arrives. */
export interface Step {
  /** In a document about an entity that a seed mentions. */
  about: Scores;
  /** Mentions an entity that a seed does. */
  shared: Scores;
  /** Is about, or mentions, the far end of a fact. */
  related: Scores;
  /** States a fact that is asked for, and that holds. */
  states: Scores;
}

/** An entity that more passages mention is a hub, and leads only to the documents about it. */
const MOST_HOLDERS = 200;
const STRONG_SEED = 0.6;

export function stepFrom(search: Search, seeds: Scores, entities: LinkedEntity[], named: LinkedFact[]): Step {
  const { view, matches, question } = search;
  const facts = named.filter(({ evidence }) =>
    evidence.some(({ memoryId, observedAt }) =>
      memoryId ? view.find(memoryId) : allowsAsserted(question.factFilter, observedAt),
    ),
  );
  const step: Step = {
    about: new Map(),
    shared: new Map(),
    related: new Map(),
    states: new Map(),
  };
  const leadsToTopics = entities.flatMap(({ leads, documentIds }) => (documentIds.length > 0 ? leads : []));
  const exits = countBy(
    leadsToTopics.filter(({ isTopic }) => !isTopic),
    ({ memoryId }) => memoryId,
  );
  for (const entity of entities) {
    const bridge = bridgeOf(search, entity);
    for (const { memoryId, isTopic } of entity.leads) {
      const seed = view.find(memoryId) as Entry;
      // A seed that points to many documents says less about each.
      const pull = isTopic ? 0 : 1 / Math.sqrt(exits[memoryId] ?? 1);
      // Among poor matches, even the best is a poor place to start from.
      const footing = Math.min(1, 0.3 + 2.5 * matches.coverage(seed));
      cross(search, step, bridge, { seed, strength: (seeds.get(seed) ?? 0) * footing, pull });
    }
    for (const { asked } of facts.filter(({ otherId }) => otherId === entity.id)) {
      for (const entry of [...bridge.about, ...bridge.holders])
        raise(step.related, entry, bridge.scarcity * (asked ? 1 : 0.8));
    }
  }
  for (const { memoryId = '' } of facts.flatMap(({ asked, evidence }) => (asked ? evidence : []))) {
    const entry = view.find(memoryId);
    if (entry) step.states.set(entry, 1);
  }
  return step;
}

interface Bridge {
  about: Entry[];
  holders: Entry[];
  scarcity: number;
  /** The question has every word of its name. */
  isAsked: boolean;
}

function bridgeOf({ view, question }: Search, { name, documentIds, memoryIds }: LinkedEntity): Bridge {
  const terms = queryTerms(name);
  // The words find the mentions that extraction missed, and the graph those under another name.
  const worded = view.rowsHolding(terms);
  const mentioning = uniq(memoryIds).flatMap((id) => view.find(id)?.row ?? []);
  const rows = worded.concat(mentioning.filter((row) => !worded.includes(row)));
  return {
    about: documentIds.flatMap((id) => view.ofDocument(id)).slice(0, MOST_HOLDERS),
    holders: rows.length > MOST_HOLDERS ? [] : rows.map((row) => view.at(row) as Entry),
    scarcity: view.scarcity(rows.length),
    isAsked: terms.every((term) => question.terms.includes(term)),
  };
}

function cross(
  { view }: Search,
  step: Step,
  { about, holders, scarcity, isAsked }: Bridge,
  { seed, strength, pull }: { seed: Entry; strength: number; pull: number },
): void {
  if (isAsked) return;
  const reach = (scores: Scores, entries: Entry[], worth: (entry: Entry) => number): void => {
    // CONTEXT looks after the seed's own document.
    for (const entry of entries.filter(({ thread }) => thread !== seed.thread)) {
      const gain = strength * worth(entry);
      raise(scores, entry, gain);
      // A strong seed gains what it gives, or what it merely mentions would come before it.
      if (strength >= STRONG_SEED) raise(scores, seed, gain);
    }
  };
  // Of a long document, the opening says what its subject is. The rest must earn its place by the question's words.
  reach(step.about, about, (entry) => pull * scarcity * (view.beside(entry, -1) ? 0.3 : 1));
  reach(step.shared, holders, () => scarcity ** 2);
}
