import { judgeLookalikes } from './canonicalise/lookalikes.ts';
import { mapOpenPredicates } from './canonicalise/predicates.ts';
import type { Night } from './work/night.ts';

/** One name for one thing, and one predicate for one relation. */
export async function canonicalise(night: Night): Promise<void> {
  night.stage(0.3);
  await mapOpenPredicates(night);
  night.stage(1);
  await judgeLookalikes(night);
}
