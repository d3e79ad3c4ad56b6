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
import type { Pass } from './work/pass-context.ts';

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
  anticipate,
  reflect,
  categorise,
  contextualise,
  propositions,
  consolidate,
};
