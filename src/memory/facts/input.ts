import type { EntityType } from '../../domain/entities/entity.ts';
import { badInput } from '../../domain/errors.ts';
import type { Assertion } from '../../domain/facts/fact.ts';
import { checkName, checkText, LIMITS } from '../../domain/limits.ts';
import { checkTimeZone, readMoment } from '../../domain/moment.ts';
import { builtIn } from '../../language/predicates/built-in.ts';
import type { Reference } from '../entities/stated.ts';

export interface FactInput {
  subject: string;
  predicate: string;
  object: string;
  subjectType?: EntityType | null;
  objectType?: EntityType | null;
  subjectKey?: string | null;
  objectKey?: string | null;
  detail?: string | null;
  validFrom?: string | null;
  validTo?: string | null;
  timeZone?: string | null;
}

export interface Statement extends Pick<Assertion, 'predicate' | 'detail' | 'from' | 'to'> {
  subject: Reference;
  object: Reference;
}

export function checkPredicate(field: string, predicate: string): void {
  checkText(field, predicate, LIMITS.predicateLength);
}

/** Checks all that can be checked without knowing what is stored. */
export function readStatement(input: FactInput): Statement {
  const { validFrom, validTo, timeZone } = input;
  checkPredicate('predicate', input.predicate);
  checkTimeZone('timeZone', timeZone);
  const [from, to] = [readMoment('validFrom', validFrom, timeZone), readMoment('validTo', validTo, timeZone)];
  if (from && to && to.lastInstant < from.occurredAt)
    throw badInput(`validTo is ${validTo}, which is before validFrom, ${validFrom}. Swap them, or correct one.`);
  // A form or a spreadsheet gives an empty string for no detail.
  const detail = input.detail?.trim() || undefined;
  checkName('detail', detail);
  const predicate = input.predicate.trim();
  const reference = (field: 'subject' | 'object'): Reference => {
    const [name, type, key] = [input[field], input[`${field}Type`] ?? undefined, input[`${field}Key`] ?? undefined];
    checkName(field, name);
    checkName(`${field}Key`, key);
    if (type === 'VALUE' && key !== undefined)
      throw badInput(`${field}Key is given for a VALUE, which has none. Leave it out.`);
    return {
      field,
      name: type === 'VALUE' ? name : name.trim(),
      type,
      key,
      usualType: builtIn(predicate)?.[`${field}Type`],
    };
  };
  return { subject: reference('subject'), predicate, object: reference('object'), detail, from, to };
}
