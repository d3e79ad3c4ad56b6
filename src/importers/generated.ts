/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../client/generated-types.ts';

import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
export type ReachQueryVariables = Exact<{ [key: string]: never; }>;


export type ReachQuery = { caller: { rights: Types.CallerRights } };

export type StoredFieldsFragment = { id: string, key: string | null, length: number, occurredAt: string, tags: Array<string>, metadata: unknown };

export type StoredDocumentsQueryVariables = Exact<{
  where: Types.DocumentWhere;
  limit: number;
  offset: number;
}>;


export type StoredDocumentsQuery = { documents: Array<{ id: string, key: string | null, length: number, occurredAt: string, tags: Array<string>, metadata: unknown }> };

export type StoredUnderQueryVariables = Exact<{
  keys: Array<string> | string;
}>;


export type StoredUnderQuery = { documentsByKey: Array<{ id: string, key: string | null, length: number, occurredAt: string, tags: Array<string>, metadata: unknown } | null> };

export type StoredTextsQueryVariables = Exact<{
  keys: Array<string> | string;
}>;


export type StoredTextsQuery = { documentsByKey: Array<{ text: string } | null> };

export type StoredPassagesQueryVariables = Exact<{
  key: string;
  after?: string | null | undefined;
}>;


export type StoredPassagesQuery = { document: { passages: { nodes: Array<{ id: string, turnKey: string | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } | null };

export type StatedFactsQueryVariables = Exact<{
  subject: string;
  predicate: string;
  after?: string | null | undefined;
}>;


export type StatedFactsQuery = { timeline: { nodes: Array<{ id: string, detail: string | null, validFrom: string | null, validTo: string | null, subject: { id: string }, object: { id: string, name: string }, evidence: Array<{ memory: { document: { key: string | null } | null } }> }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type NamedEntityQueryVariables = Exact<{
  name: string;
}>;


export type NamedEntityQuery = { entity: { id: string } | null };

export type StoreMutationVariables = Exact<{
  documents: Array<Types.DocumentInput> | Types.DocumentInput;
  evenIfErased: boolean;
}>;


export type StoreMutation = { remember: Array<{ outcome: Types.WriteOutcome, notices: Array<string>, document: { key: string | null } | null }> };

export type RetireMutationVariables = Exact<{
  documentKeys?: Array<string> | string | null | undefined;
  memoryIds?: Array<string | number> | string | number | null | undefined;
}>;


export type RetireMutation = { retire: number };

export type RemoveMutationVariables = Exact<{
  documentKeys?: Array<string> | string | null | undefined;
  memoryIds?: Array<string | number> | string | number | null | undefined;
  dryRun?: boolean;
}>;


export type RemoveMutation = { erase: { documents: number } };

export type StateMutationVariables = Exact<{
  facts: Array<Types.FactInput> | Types.FactInput;
}>;


export type StateMutation = { assertFacts: Array<{ id: string }> };

export type RetractMutationVariables = Exact<{
  id: string | number;
}>;


export type RetractMutation = { retractFact: { id: string } };

export class TypedDocumentString<TResult, TVariables>
  extends String
  implements DocumentTypeDecoration<TResult, TVariables>
{
  __apiType?: NonNullable<DocumentTypeDecoration<TResult, TVariables>['__apiType']>;
  private value: string;
  public __meta__?: Record<string, any> | undefined;

  constructor(value: string, __meta__?: Record<string, any> | undefined) {
    super(value);
    this.value = value;
    this.__meta__ = __meta__;
  }

  override toString(): string & DocumentTypeDecoration<TResult, TVariables> {
    return this.value;
  }
}
export const StoredFieldsFragmentDoc = new TypedDocumentString(`
    fragment StoredFields on Document {
  id
  key
  length
  occurredAt
  tags
  metadata
}
    `, {"fragmentName":"StoredFields"}) as unknown as TypedDocumentString<StoredFieldsFragment, unknown>;
export const ReachDocument = new TypedDocumentString(`
    query Reach {
  caller {
    rights
  }
}
    `) as unknown as TypedDocumentString<ReachQuery, ReachQueryVariables>;
export const StoredDocumentsDocument = new TypedDocumentString(`
    query StoredDocuments($where: DocumentWhere!, $limit: Int!, $offset: Int!) {
  documents(where: $where, sort: [{key: ASC}], limit: $limit, offset: $offset) {
    ...StoredFields
  }
}
    fragment StoredFields on Document {
  id
  key
  length
  occurredAt
  tags
  metadata
}`) as unknown as TypedDocumentString<StoredDocumentsQuery, StoredDocumentsQueryVariables>;
export const StoredUnderDocument = new TypedDocumentString(`
    query StoredUnder($keys: [String!]!) {
  documentsByKey(keys: $keys) {
    ...StoredFields
  }
}
    fragment StoredFields on Document {
  id
  key
  length
  occurredAt
  tags
  metadata
}`) as unknown as TypedDocumentString<StoredUnderQuery, StoredUnderQueryVariables>;
export const StoredTextsDocument = new TypedDocumentString(`
    query StoredTexts($keys: [String!]!) {
  documentsByKey(keys: $keys) {
    text
  }
}
    `) as unknown as TypedDocumentString<StoredTextsQuery, StoredTextsQueryVariables>;
export const StoredPassagesDocument = new TypedDocumentString(`
    query StoredPassages($key: String!, $after: String) {
  document(key: $key) {
    passages(first: 1000, after: $after) {
      nodes {
        id
        turnKey
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
}
    `) as unknown as TypedDocumentString<StoredPassagesQuery, StoredPassagesQueryVariables>;
export const StatedFactsDocument = new TypedDocumentString(`
    query StatedFacts($subject: String!, $predicate: String!, $after: String) {
  timeline(entity: $subject, predicate: $predicate, first: 200, after: $after) {
    nodes {
      id
      detail
      validFrom
      validTo
      subject {
        id
      }
      object {
        id
        name
      }
      evidence(first: 5) {
        memory {
          document {
            key
          }
        }
      }
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    `) as unknown as TypedDocumentString<StatedFactsQuery, StatedFactsQueryVariables>;
export const NamedEntityDocument = new TypedDocumentString(`
    query NamedEntity($name: String!) {
  entity(name: $name) {
    id
  }
}
    `) as unknown as TypedDocumentString<NamedEntityQuery, NamedEntityQueryVariables>;
export const StoreDocument = new TypedDocumentString(`
    mutation Store($documents: [DocumentInput!]!, $evenIfErased: Boolean!) {
  remember(documents: $documents, evenIfErased: $evenIfErased) {
    outcome
    notices
    document {
      key
    }
  }
}
    `) as unknown as TypedDocumentString<StoreMutation, StoreMutationVariables>;
export const RetireDocument = new TypedDocumentString(`
    mutation Retire($documentKeys: [String!], $memoryIds: [ID!]) {
  retire(documentKeys: $documentKeys, memoryIds: $memoryIds)
}
    `) as unknown as TypedDocumentString<RetireMutation, RetireMutationVariables>;
export const RemoveDocument = new TypedDocumentString(`
    mutation Remove($documentKeys: [String!], $memoryIds: [ID!], $dryRun: Boolean! = false) {
  erase(documentKeys: $documentKeys, memoryIds: $memoryIds, dryRun: $dryRun) {
    documents
  }
}
    `) as unknown as TypedDocumentString<RemoveMutation, RemoveMutationVariables>;
export const StateDocument = new TypedDocumentString(`
    mutation State($facts: [FactInput!]!) {
  assertFacts(facts: $facts) {
    id
  }
}
    `) as unknown as TypedDocumentString<StateMutation, StateMutationVariables>;
export const RetractDocument = new TypedDocumentString(`
    mutation Retract($id: ID!) {
  retractFact(id: $id) {
    id
  }
}
    `) as unknown as TypedDocumentString<RetractMutation, RetractMutationVariables>;