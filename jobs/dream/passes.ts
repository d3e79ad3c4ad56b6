import type { PassName } from '../../src/domain/dream/dream.ts';
import { anticipate } from './anticipate.ts';
import { canonicalise } from './canonicalise.ts';
import { categorise } from './categorise.ts';
import { communities } from './communities.ts';
import { consolidate } from './consolidate.ts';
import { contextualise } from './contextualise.ts';
import { decay } from './decay.ts';
import { digests } from './digests.ts';
import { linkEntities } from './link-entities.ts';
import { propositions } from './propositions.ts';
import { rankEntities } from './rank-entities.ts';
import { reflect } from './reflect.ts';
import { summarise } from './summarise.ts';
import { summariseCommunities } from './summarise-communities.ts';
import { themes } from './themes.ts';
import { topics } from './topics.ts';
import { Skip } from './work/endings.ts';
import type { Pass } from './work/pass-context.ts';

/** A default recall reads nothing that such a pass writes. */
const optional =
  (pass: Pass): Pass =>
  (context) => {
    if (context.engine.policy.dreamStatements) return pass(context);
    throw new Skip('It is off, as a default recall never reads what it writes. Set REVERIE_DREAM_STATEMENTS.');
  };

/** Their order and their phases are in src/domain/dream/dream.ts. */
export const PASS_WORK: Record<PassName, Pass> = {
  decay,
  'rank-entities': rankEntities,
  'link-entities': linkEntities,
  communities,
  canonicalise,
  topics,
  summarise,
  'summarise-communities': summariseCommunities,
  themes,
  digests,
  anticipate: optional(anticipate),
  reflect,
  categorise,
  contextualise: optional(contextualise),
  propositions: optional(propositions),
  consolidate,
};
