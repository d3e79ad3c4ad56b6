import type { DateTime } from 'luxon';
import type { Scene } from './scene.ts';
import type { Asked } from './template.ts';

const CHAINS = 8;

/** Writes chains of one shape, and asks about the first. */
export function amongDecoys(writeChain: (place: number) => Asked): Asked {
  return Array.from({ length: CHAINS }, (_, place) => writeChain(place))[0] as Asked;
}

export const sometime = (scene: Scene): DateTime => scene.daysAgo(5, 600);

/** A subject for each chain. The first differs from one scenario to the next. */
export const subjectsOf = (scene: Scene, list: string): string[] => scene.inTurn(list.split(', ')).flat();
