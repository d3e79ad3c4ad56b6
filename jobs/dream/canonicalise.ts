import { judgeLookalikes } from './canonicalise/lookalikes.ts';
import { mapOpenPredicates } from './canonicalise/predicates.ts';
import type { PassContext } from './work/pass-context.ts';

/** One name for one thing, and one predicate for one relation. */
export async function canonicalise(context: PassContext): Promise<void> {
  context.stage(0.3);
  await mapOpenPredicates(context);
  context.stage(1);
  await judgeLookalikes(context);
}
