import { type GraphQLScalarTypeConfig, valueFromASTUntyped } from 'graphql';

function readMoment(value: unknown): string {
  if (typeof value === 'string' || typeof value === 'number') return String(value);
  throw new TypeError('A time is a string, such as "2021-03-08".');
}

/** Its meaning may depend on a time zone in another field, so the use cases parse it. A bare year may come as a number. */
const MOMENT_INPUT: Partial<GraphQLScalarTypeConfig<unknown, unknown>> = {
  parseValue: readMoment,
  parseLiteral: (node) => readMoment(valueFromASTUntyped(node)),
};

/** Only the conversions, as a whole `GraphQLScalarType` would replace the schema's description. JSON needs none. */
export const scalarResolvers: Record<string, Partial<GraphQLScalarTypeConfig<unknown, unknown>>> = {
  DateTime: { ...MOMENT_INPUT, serialize: (instant) => new Date(instant as number).toISOString() },
  Moment: MOMENT_INPUT,
};
