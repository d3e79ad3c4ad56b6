import { isPlainObject } from 'es-toolkit';
import { within } from '../domain/clock.ts';
import { badInput } from '../domain/errors.ts';
import { checkAtMost, checkCount, checkText, depthOf, LIMITS } from '../domain/limits.ts';
import { type CypherRequest, type CypherResult, tooSlow } from '../graph/analyst/analyst.ts';
import type { Engine } from './engine.ts';

/** `$space` is the request's own, unless the caller gives another. */
export function runCypher(
  { analyst, clock }: Engine,
  space: string,
  { query, parameters, limit, timeoutSeconds }: Omit<CypherRequest, 'parameters'> & { parameters?: unknown },
): Promise<CypherResult> {
  checkText('query', query, LIMITS.cypherLength);
  checkCount('limit', limit, LIMITS.cypherRows);
  checkCount('timeoutSeconds', timeoutSeconds, LIMITS.cypherSeconds);
  const given = parameters ?? {};
  if (!isPlainObject(given)) throw badInput('parameters is no JSON object. Give one such as {"name": "Priya"}.');
  checkAtMost('parameters', depthOf(given), LIMITS.metadataDepth, 'levels', 'Flatten it.');
  const running = analyst.run({ query, parameters: { space, ...given }, limit, timeoutSeconds });
  // Neo4j can't interrupt every expression, so the caller doesn't wait for it to.
  return within(clock, timeoutSeconds * 1000, running, () => tooSlow(timeoutSeconds));
}
