import type { Family, Template } from '../template.ts';
import { asOf } from './as-of.ts';
import { broad } from './broad.ts';
import { nothingToFind } from './nothing-to-find.ts';
import { oldFact } from './old-fact.ts';
import { replacedOrErased } from './replaced-or-erased.ts';
import { rightPerson } from './right-person.ts';
import { severalHops } from './several-hops.ts';
import { unstatedNeed } from './unstated-need.ts';
import { update } from './update.ts';

export const TUNING: Record<Family, Template[]> = {
  'old-fact': oldFact,
  'unstated-need': unstatedNeed,
  update,
  'as-of': asOf,
  'several-hops': severalHops,
  'right-person': rightPerson,
  'nothing-to-find': nothingToFind,
  'replaced-or-erased': replacedOrErased,
  broad,
};
