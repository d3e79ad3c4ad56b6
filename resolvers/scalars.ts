import { type GraphQLScalarTypeConfig, valueFromASTUntyped } from 'graphql';
import { parseMoment } from '../src/domain/moment.ts';

function readMoment(value: unknown): string {
  if (typeof value === 'string' || typeof value === 'number') return String(value);
  throw new TypeError('A Moment is a string, such as "2021-03-08".');
}

const isoOf = (instant: unknown): string => new Date(instant as number).toISOString();
const readInstant = (value: unknown): string => isoOf(parseMoment('A DateTime', String(value)).occurredAt);

/** Only the conversions, as a whole `GraphQLScalarType` would replace the schema's description. JSON needs none. */
export const scalarResolvers: Record<string, Partial<GraphQLScalarTypeConfig<unknown, unknown>>> = {
  DateTime: {
    serialize: isoOf,
    parseValue: readInstant,
    parseLiteral: (node) => readInstant(valueFromASTUntyped(node)),
  },
  // Its meaning depends on a time zone in another field, so the use cases parse it. A bare year may come as a number.
  Moment: { parseValue: readMoment, parseLiteral: (node) => readMoment(valueFromASTUntyped(node)) },
};
