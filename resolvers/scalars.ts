import { type GraphQLScalarTypeConfig, valueFromASTUntyped } from 'graphql';

function readMoment(value: unknown): string {
  if (typeof value === 'string' || typeof value === 'number') return String(value);
  throw new TypeError('A Moment is a string, such as "2021-03-08".');
}

/** Only the conversions, as a whole `GraphQLScalarType` would replace the schema's description. JSON needs none. */
export const scalarResolvers: Record<string, Partial<GraphQLScalarTypeConfig<unknown, unknown>>> = {
  DateTime: { serialize: (instant) => new Date(instant as number).toISOString() },
  // Its meaning depends on a time zone in another field, so the use cases parse it. A bare year may come as a number.
  Moment: { parseValue: readMoment, parseLiteral: (node) => readMoment(valueFromASTUntyped(node)) },
};
