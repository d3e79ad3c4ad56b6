import { isEnumType, isIntrospectionType, isScalarType } from 'graphql';
import { expect, test } from 'vitest';
import { createSchema } from '../../resolvers/schema.ts';

test('every type and field of the schema is described', () => {
  const types = Object.values(createSchema().getTypeMap()).filter((type) => !isIntrospectionType(type));
  const parts = types.flatMap((type) => [
    type,
    ...(isScalarType(type) || isEnumType(type) ? [] : Object.values(type.getFields())),
  ]);
  expect(parts.filter(({ description }) => !description).map(({ name }) => name)).toEqual([]);
});
