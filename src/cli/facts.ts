import type { FactLineFragment } from '../client/generated.ts';
import { tableOf } from './output.ts';

/** A line for each: when it held, and what it says. */
export function factLines(facts: FactLineFragment[]): string[] {
  return tableOf(
    facts.map(({ period, subject, predicate, object, detail, disputed, expiredAt }) => {
      const marks = [
        detail && `(${detail})`,
        disputed && '[disputed]',
        expiredAt && `[given up ${expiredAt.split('T')[0]}]`,
      ];
      return [period, [subject.name, predicate, object.name, ...marks].filter(Boolean).join(' ')];
    }),
  );
}
