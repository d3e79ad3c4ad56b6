import { once } from 'es-toolkit';
import { type GraphQLSchema, graphql } from 'graphql';
import type { Graph } from './graph.ts';

/** What the generator is told of the graph. schema.graphql offers a part of the filters and orders that it makes. */
const MODEL = `
  extend schema @mutation(operations: []) @query(read: true, aggregate: false)
  type Document @node {
    space: String!
    id: ID!
    kind: String
    key: String
    title: String
    tags: [String!]!
    occurredAt: DateTime!
    recordedAt: DateTime!
  }
  type Memory @node {
    space: String!
    id: ID!
    kind: String!
    state: String!
    form: String
    role: String
    speaker: String
    documentId: ID
    position: String
    occurredAt: DateTime!
    recordedAt: DateTime!
    documents: [Document!]! @relationship(type: "PART_OF", direction: OUT, aggregate: false)
  }
  type Entity @node {
    space: String!
    id: ID!
    key: String
    name: String!
    type: String!
    merged: Boolean!
    rank: Float
    recordedAt: DateTime!
  }
  type Community @node {
    space: String!
    id: ID!
    level: Int!
    size: Int!
    parentId: ID
  }`;

const ANY_ID = { id: { startsWith: '' } };
const LISTS = {
  // The passages of a large erased document outlast it by a job.
  memories: { type: 'Memory', visible: { OR: [{ form: { startsWith: '' } }, { documents: { some: ANY_ID } }] } },
  documents: { type: 'Document', visible: {} },
  entities: { type: 'Entity', visible: { merged: { eq: false } } },
  communities: { type: 'Community', visible: {} },
} as const;

export type ListName = keyof typeof LISTS;

export interface ListRequest {
  where: object;
  sort: object[];
  /** At least 1: the generator takes 0 for no limit. */
  limit: number;
  offset: number;
}

/** Loaded on first use, as it takes about a second. */
export const generatedSchema: () => Promise<GraphQLSchema> = once(async () => {
  const { Neo4jGraphQL } = await import('@neo4j/graphql');
  return new Neo4jGraphQL({ typeDefs: MODEL }).getSchema();
});

/**
 * The ids on one page. Nothing else is selected, so no generated path leads out of the space, and no APOC is needed.
 * The caller's filter stands beside the space's, where it can only narrow.
 */
export async function listIds(graph: Graph, space: string, list: ListName, request: ListRequest): Promise<string[]> {
  const { type, visible } = LISTS[list];
  const source = `query ($where: ${type}Where, $sort: [${type}Sort!], $limit: Int, $offset: Int) {
    page: ${list}(where: $where, sort: $sort, limit: $limit, offset: $offset) { id }
  }`;
  const variableValues = {
    ...request,
    // The test of the id lets Neo4j use the index of spaces and ids.
    where: { space: { eq: space }, ...ANY_ID, ...visible, AND: [request.where] },
    sort: [...request.sort, { id: 'ASC' }],
  };
  const schema = await generatedSchema();
  return graph.inSession(
    'read',
    async (session) => {
      const contextValue = { executionContext: session.beginTransaction() };
      const { data, errors: [error] = [] } = await graphql({ schema, source, variableValues, contextValue });
      if (error) throw error.originalError ?? error;
      return (data as { page: { id: string }[] }).page.map(({ id }) => id);
    },
    { defaultAccessMode: 'READ' },
  );
}
