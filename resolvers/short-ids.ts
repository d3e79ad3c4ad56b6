import { mapValues, uniq } from 'es-toolkit';
import { type GraphQLInputType, type GraphQLResolveInfo, getNamedType, isInputObjectType } from 'graphql';
import { prefixIn } from '../src/domain/citation.ts';
import { ReverieError } from '../src/domain/errors.ts';
import { checkList } from '../src/domain/limits.ts';
import { idsStartingWith } from '../src/graph/memories.ts';
import type { Context } from './context.ts';

type Arguments = Record<string, unknown>;
type Fields = readonly { name: string; type: GraphQLInputType }[];

/** These take a part of an id as it is. */
const PARTIAL = ['startsWith', 'after'];

function mapIds(given: Arguments, fields: Fields, change: (id: string) => string): Arguments {
  const mapValue = (value: unknown, type: unknown): unknown => {
    if (Array.isArray(value)) return value.map((item) => mapValue(item, type));
    if (value && isInputObjectType(type)) return mapIds(value as Arguments, Object.values(type.getFields()), change);
    return typeof value === 'string' && String(type) === 'ID' ? change(value) : value;
  };
  return mapValues(given, (value, name) =>
    PARTIAL.includes(name) ? value : mapValue(value, getNamedType(fields.find((field) => field.name === name)?.type)),
  );
}

/** A context's citation stands for the id of its memory or fact, wherever an id is taken. */
export async function withWholeIds(
  given: Arguments,
  { engine, space }: Context,
  info: GraphQLResolveInfo,
): Promise<Arguments> {
  const fields = info.parentType.getFields()[info.fieldName]?.args ?? [];
  const prefixes: string[] = [];
  mapIds(given, fields, (id) => {
    const prefix = prefixIn(id);
    if (prefix) prefixes.push(prefix);
    return id;
  });
  if (prefixes.length === 0) return given;
  checkList('The list of short ids', prefixes);
  const found = await idsStartingWith(engine.graph, space, uniq(prefixes));
  return mapIds(given, fields, (id) => {
    const ids = found.get(prefixIn(id) ?? '') ?? [];
    if (ids.length > 1)
      throw new ReverieError('CONFLICT', `Several ids begin with ${id}: ${ids.join(', ')}. Give a whole one.`);
    return ids[0] ?? id;
  });
}
