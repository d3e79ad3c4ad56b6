import { uniq } from 'es-toolkit';
import { type LinkedFact, linksFrom } from '../../graph/links.ts';
import { namesWrittenIn } from '../../language/names.ts';
import type { Entry } from '../../memory/corpus/entry.ts';
import { bestOf, raise, type Scores, valueIn } from '../../memory/corpus/scores.ts';
import type { Search } from './search.ts';
import { type Step, stepFrom } from './step.ts';

export interface LinkLists extends Step {
  /** Under DEEP, is several steps away. */
  further: Scores;
}

const SEEDS = 6;
/** A name that more passages hold singles out none of them. */
const MOST_HOLDERS = 100;
const STEEPNESS = 2.5;
const FOLLOW_UPS = { rounds: 3, seeds: 2, fading: 0.7 };

export async function alongLinks(search: Search, direct: Scores, titled: Scores): Promise<LinkLists> {
  const named = holdersOfNames(search, direct);
  const seeds = seedsAmong(
    uniq([...direct.keys(), ...named.keys()]),
    (entry) => valueIn(direct)(entry) + 0.45 * valueIn(titled)(entry) + 0.3 * valueIn(named)(entry),
  );
  const step = await takeStep(search, seeds, await search.namedFacts);
  return {
    ...step,
    further: search.question.effort === 'DEEP' ? await followUp(search, seeds, step) : new Map(),
  };
}

/** Those that also match the rest of the question count for more. */
function holdersOfNames({ view, question }: Search, direct: Scores): Scores {
  const scores: Scores = new Map();
  const matchOf = valueIn(direct);
  for (const name of namesWrittenIn(question.query)) {
    const holders = view.holding(name, MOST_HOLDERS);
    const worth = view.scarcity(holders.length) ** 2 / holders.length ** 0.25;
    const best = Math.max(Number.MIN_VALUE, ...holders.map(matchOf));
    for (const entry of holders) raise(scores, entry, worth * (0.3 + (0.7 * matchOf(entry)) / best));
  }
  return scores;
}

function seedsAmong(candidates: Entry[], worth: (entry: Entry) => number): Scores {
  const best = [
    ...bestOf(
      candidates.map((entry) => [entry, worth(entry)]),
      SEEDS,
    ),
  ];
  return new Map(best.map(([entry, score]) => [entry, (score / (best[0]?.[1] || 1)) ** STEEPNESS]));
}

async function takeStep(search: Search, seeds: Scores, facts: LinkedFact[]): Promise<Step> {
  const leads = { memoryIds: [...seeds.keys()].map(({ id }) => id), entityIds: facts.map(({ otherId }) => otherId) };
  return stepFrom(search, seeds, await linksFrom(search.engine.graph, search.question.space, leads), facts);
}

/** Steps on from the best arrivals, until no new one comes. */
async function followUp(search: Search, seeds: Scores, first: Step): Promise<Scores> {
  const further: Scores = new Map();
  const visited = new Set(seeds.keys());
  let arrivals = strengthsIn(first);
  for (let round = 0; round < FOLLOW_UPS.rounds; round++) {
    const next = bestOf(
      [...arrivals].filter(([entry]) => !visited.has(entry)),
      FOLLOW_UPS.seeds,
    );
    if (next.size === 0) break;
    for (const entry of next.keys()) visited.add(entry);
    arrivals = strengthsIn(await takeStep(search, next, []));
    for (const [entry, strength] of arrivals)
      if (!visited.has(entry)) raise(further, entry, strength * FOLLOW_UPS.fading ** round);
  }
  return further;
}

function strengthsIn({ about, shared }: Step): Scores {
  const entries = uniq([...about.keys(), ...shared.keys()]);
  return new Map(entries.map((entry) => [entry, Math.min(1, valueIn(about)(entry) + valueIn(shared)(entry))]));
}
