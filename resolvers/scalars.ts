import { GraphQLScalarType } from 'graphql';
import type { Resolvers } from './generated.ts';

export const scalarResolvers: Resolvers = {
  DateTime: new GraphQLScalarType({
    name: 'DateTime',
    serialize: (instant: unknown): string => new Date(instant as number).toISOString(),
  }),
  // Its meaning depends on a time zone in another field, so the use cases parse it. A bare year may come as a number.
  Moment: new GraphQLScalarType({
    name: 'Moment',
    parseValue(value: unknown): string {
      if (typeof value === 'string' || typeof value === 'number') return String(value);
      throw new TypeError('A Moment is a string, such as "2021-03-08".');
    },
  }),
  JSON: new GraphQLScalarType({ name: 'JSON' }),
};
