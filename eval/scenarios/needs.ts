import type { Scene } from './scene.ts';
import type { Asked } from './template.ts';

/** Each variant goes where the request has "#": one is asked now, and the others were asked before. */
export type Need = [constraint: string, request: string, variants: string, task: string];

interface Writers {
  state(constraint: string): string;
  askEarlier(request: string): unknown;
}

/** The other needs' constraints are stored too, so that being a constraint isn't enough. None should matter to the request. */
export function writeNeed(scene: Scene, needs: Need[], { state, askEarlier }: Writers): Asked {
  const [[constraint, request, variants, task], others] = scene.inTurn(needs);
  const gold = state(constraint);
  for (const [other] of others) state(other);
  const [variant, earlier] = scene.random.oneAndOthers(variants.split(', '));
  for (const other of earlier) askEarlier(request.replace('#', other));
  return { text: request.replace('#', variant), task: scene.random.pick([task, undefined]), gold: [gold] };
}
