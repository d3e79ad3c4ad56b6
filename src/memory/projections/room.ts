import { sumBy } from 'es-toolkit';
import type { Projection, Size } from '../../graph/projections.ts';

const MOST_PROJECTIONS = 8;
/**
 * Measured on the heap: 10.1 MB for 7,800 nodes and 3,900 edges, 11.4 MB for 16,900 and 69,300. The figures for a node and
 * an edge are above that, to leave room for the buffers of a build and the arrays of a walk.
 */
const BYTES = { graph: 9 * 2 ** 20, node: 128, edge: 32 };

export const bytesOf = ({ nodes, edges }: Size): number => BYTES.graph + nodes * BYTES.node + edges * BYTES.edge;

/**
 * What must go for a new projection to fit. `others` has the least recently used first. `stale` is the one to be replaced,
 * which serves until then if the budget has room for both.
 */
export function displacedBy(size: Size, stale: Projection[], others: Projection[], budget: number): Projection[] {
  const keepsStale = sumBy([size, ...stale], bytesOf) <= budget;
  const displaced = keepsStale ? [] : [...stale];
  let bytes = sumBy([size, ...(keepsStale ? stale : []), ...others], bytesOf);
  for (const [at, projection] of others.entries()) {
    if (bytes <= budget && others.length - at < MOST_PROJECTIONS) break;
    displaced.push(projection);
    bytes -= bytesOf(projection);
  }
  return displaced;
}
