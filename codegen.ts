import type { CodegenConfig } from '@graphql-codegen/cli';
import { cypherTypes } from './scripts/cypher-types.ts';

const shared = { useTypeImports: true, enumsAsTypes: true, strictScalars: true, skipTypename: true };
const overTheWire = { ...shared, scalars: { DateTime: 'string', Moment: 'string', JSON: 'unknown' } };
/** The enums and inputs that any operation in `src` uses. */
const SCHEMA_TYPES = 'src/client/generated-types.ts';

function operationsIn(folder: string, importSchemaTypesFrom?: string): CodegenConfig['generates'] {
  return {
    [`${folder}/generated.ts`]: {
      documents: `${folder}/**/*.graphql`,
      plugins: ['typescript-operations', 'typed-document-node'],
      config: { ...overTheWire, documentMode: 'string', importSchemaTypesFrom, importExtension: '.ts' },
    },
  };
}

const config: CodegenConfig = {
  schema: 'schema.graphql',
  generates: {
    'resolvers/generated.ts': {
      plugins: ['typescript', 'typescript-resolvers'],
      config: {
        ...shared,
        contextType: './context.ts#Context',
        avoidOptionals: { defaultValue: true },
        scalars: { DateTime: { input: 'string', output: 'number' }, Moment: 'string', JSON: 'unknown' },
        mappers: {
          Document: './views.ts#DocumentView',
          Memory: './views.ts#MemoryView',
          Entity: '../src/domain/entities/entity.ts#Entity as StoredEntity',
          Merge: '../src/graph/merges.ts#Merge as StoredMerge',
          Fact: './views.ts#FactView',
          Predicate: '../src/domain/facts/predicate.ts#Predicate as StoredPredicate',
          Community: '../src/domain/dream/communities.ts#Community as StoredCommunity',
          Category: '../src/graph/categories.ts#Category as StoredCategory',
          Lookalike: '../src/graph/similar.ts#SimilarPair',
          Dream: '../src/domain/dream/dream.ts#Dream as StoredDream',
          DreamPass: './views.ts#PassView',
          Erasure: '../src/memory/erase/erase.ts#Erasure as Erased',
          Space: '../src/graph/whole-spaces.ts#ListedSpace',
          AuditEvent: '../src/domain/audit.ts#AuditEvent as StoredEvent',
          AuditChange: '../src/domain/audit.ts#Change',
          ...Object.fromEntries(
            ['Note', 'Card', 'Episode', 'Procedure', 'Checkpoint'].map((type) => [
              type,
              '../src/domain/kept/kept.ts#Kept as StoredKept',
            ]),
          ),
          CoreBlock: '../src/domain/kept/core-block.ts#CoreBlock as StoredBlock',
          Briefing: '../src/memory/kept/briefing.ts#Briefing as StoredBriefing',
          Feedback: '../src/memory/learning/feedback.ts#Feedback as GivenFeedback',
          Hit: './views.ts#HitView',
          Status: './views.ts#StatusView',
          Recall: '../src/recall/recall.ts#Recall as RecallResult',
        },
      },
    },
    'src/graph/generated.ts': { plugins: [{ add: { content: cypherTypes() } }] },
    [SCHEMA_TYPES]: {
      documents: 'src/**/*.graphql',
      plugins: ['typescript-operations'],
      // Names repeat from one folder to the next. Each is validated by itself, below.
      config: { ...overTheWire, generateOperationTypes: false, skipDocumentsValidation: true },
    },
    ...operationsIn('src/client', SCHEMA_TYPES),
    ...operationsIn('src/mcp', SCHEMA_TYPES),
    ...operationsIn('src/explorer', SCHEMA_TYPES),
    ...operationsIn('src/importers', SCHEMA_TYPES),
    ...operationsIn('eval/run'),
  },
};

export default config;
