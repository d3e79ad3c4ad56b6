import { snakeCase, uniq } from 'es-toolkit';
import { z } from 'zod';
import type { EntityType } from '../../client/generated-types.ts';
import { normalName } from '../../language/names.ts';
import type { SourceFile } from '../files/file.ts';
import type { Item, ReadOptions, Row } from '../item.ts';
import { checkSize, IMPORT_LIMITS } from '../limits.ts';
import { entityTypeOf } from './entity-types.ts';
import { eachValue, shaped } from './json.ts';

/** `_aim` marks the files of a widely used fork. */
const TYPED = z.object({
  type: z
    .string()
    .trim()
    .toLowerCase()
    .pipe(z.enum(['entity', 'relation', '_aim'])),
});
const ENTITY = z.object({
  name: z.string().trim().min(1),
  entityType: z.string().nullish(),
  observations: z.array(z.string()).nullish(),
});
const RELATION = z.object({ from: z.string(), to: z.string(), relationType: z.string() });

const spaced = (name: string): string => name.replaceAll('_', ' ').trim();

/** Each entity becomes a document about it, and each relation a fact. The format has no dates. */
export async function* read(file: SourceFile, { encoding }: ReadOptions): AsyncGenerator<Item> {
  checkSize('It has', file.size, IMPORT_LIMITS.tableBytes);
  const entities = new Map<string, { type: string; observations: string[] }>();
  const types = new Map<string, EntityType | undefined>();
  const relations: (z.output<typeof RELATION> & { place: string })[] = [];
  yield* eachValue(file, { encoding }, (value, place) => {
    const { type } = shaped(TYPED, value);
    if (type === 'relation') relations.push({ ...shaped(RELATION, value), place });
    if (type !== 'entity') return;
    const { name, entityType, observations } = shaped(ENTITY, value);
    const earlier = entities.get(name)?.observations ?? [];
    entities.set(name, { type: entityType ?? '', observations: earlier.concat(observations ?? []) });
    types.set(normalName(name), entityTypeOf(entityType ?? ''));
  });
  const rows = relations.map(({ from, to, relationType, place }): Row => {
    const [subjectType, objectType] = [from, to].map((name) => types.get(normalName(name)));
    const predicate = snakeCase(relationType) || relationType;
    return { place, fact: { subject: spaced(from), predicate, object: spaced(to), subjectType, objectType } };
  });
  // The facts go first, so that the documents' titles find entities that have their types.
  if (rows.length > 0) yield { kind: 'facts', key: file.path, rows };
  for (const [name, { type, observations }] of entities) {
    const text =
      uniq(observations)
        .map((observation) => `- ${observation}`)
        .join('\n') || spaced(name);
    yield { kind: 'text', key: `${file.path}#entity/${name}`, title: spaced(name), text, tags: [type] };
  }
}
