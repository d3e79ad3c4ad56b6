import { readFileSync } from 'node:fs';
import { makeExecutableSchema } from '@graphql-tools/schema';
import type { GraphQLSchema } from 'graphql';
import { packageFile } from '../src/domain/package-file.ts';
import { auditResolvers } from './audit.ts';
import { categoryResolvers } from './category.ts';
import { communityResolvers } from './community.ts';
import { cypherResolvers } from './cypher.ts';
import { documentResolvers } from './document.ts';
import { dreamResolvers } from './dream.ts';
import { entityResolvers } from './entity.ts';
import { factResolvers } from './fact.ts';
import { inTheirSpaces } from './further-spaces.ts';
import { guarded } from './guard.ts';
import { keptResolvers } from './kept.ts';
import { keyResolvers } from './key.ts';
import { learningResolvers } from './learning.ts';
import { memoryResolvers } from './memory.ts';
import { recallResolvers } from './recall.ts';
import { replacementResolvers } from './replacement.ts';
import { scalarResolvers } from './scalars.ts';
import { spaceResolvers } from './space.ts';
import { statusResolvers } from './status.ts';
import { workingMemoryResolvers } from './working-memory.ts';

export function createSchema(): GraphQLSchema {
  const schema = makeExecutableSchema({
    typeDefs: readFileSync(packageFile('schema.graphql'), 'utf8'),
    resolvers: [
      scalarResolvers,
      documentResolvers,
      memoryResolvers,
      entityResolvers,
      factResolvers,
      recallResolvers,
      replacementResolvers,
      cypherResolvers,
      statusResolvers,
      communityResolvers,
      categoryResolvers,
      dreamResolvers,
      keyResolvers,
      spaceResolvers,
      auditResolvers,
      keptResolvers,
      workingMemoryResolvers,
      learningResolvers,
    ],
  });
  return guarded(inTheirSpaces(schema));
}
