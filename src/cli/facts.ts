import type { FactLineFragment } from '../client/generated.ts';
import { tableOf } from './output.ts';

export function factWords({ subject, predicate, object, detail }: FactLineFragment): string {
  return [subject.name, predicate, object.name, detail && `(${detail})`].filter(Boolean).join(' ');
}

/** A line for each: when it held, and what it says. */
export function factLines(facts: FactLineFragment[]): string[] {
  return tableOf(
    facts.map((fact) => {
      const { period, disputed, expiredAt } = fact;
      const marks = [disputed && '[disputed]', expiredAt && `[given up ${expiredAt.split('T')[0]}]`];
      return [period, [factWords(fact), ...marks].filter(Boolean).join(' ')];
    }),
  );
}
