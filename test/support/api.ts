import { expect } from 'vitest';

const DOCUMENT = 'id key title text occurredAt recordedAt tags metadata indexed';
const MEMORY = `id kind text turnKey speaker role from to occurredAt state document { ${DOCUMENT} }`;

/** Talks to a server as any client would. A GraphQL error is thrown with its extensions. */
export function apiAt(url, space, headers = {}) {
  const request = async (query, variables) => {
    const response = await fetch(`${url}/graphql`, {
      method: 'POST',
      headers: {
        'content-type': 'application/json',
        ...(space !== undefined && { 'reverie-space': space }),
        ...headers,
      },
      body: JSON.stringify({ query, variables }),
    });
    const { data, errors } = await response.json();
    if (errors) throw Object.assign(new Error(errors[0].message), errors[0].extensions);
    return data;
  };
  const field = async (query, variables) => Object.values(await request(query, variables))[0];
  const recall = (
    query,
    input,
    selection = `lowConfidence notices hits { rank score signals { signal contribution } memory { ${MEMORY} } }`,
  ) => field(`query ($input: RecallInput!) { recall(input: $input) { ${selection} } }`, { input: { query, ...input } });
  const rememberAll = (documents, selection = DOCUMENT) =>
    field(
      `mutation ($documents: [DocumentInput!]!) { remember(documents: $documents) { outcome document { ${selection} } } }`,
      { documents },
    );
  return {
    request,
    recall,
    rememberAll,
    remember: async (document) => (await rememberAll([document]))[0],
    memories: async (query, input) => (await recall(query, input)).hits.map(({ memory }) => memory),
    texts: async (query, input) =>
      (await recall(query, input, 'hits { memory { text } }')).hits.map(({ memory }) => memory.text),
    document: (by) => field(`query ($id: ID, $key: String) { document(id: $id, key: $key) { ${DOCUMENT} } }`, by),
    erase: (targets) =>
      field(
        `mutation ($documentIds: [ID!], $documentKeys: [String!], $memoryIds: [ID!], $dryRun: Boolean! = false) {
          erase(documentIds: $documentIds, documentKeys: $documentKeys, memoryIds: $memoryIds, dryRun: $dryRun) { documents memories }
        }`,
        targets,
      ),
    status: () => field('{ status { documents memories pendingJobs failedJobs problems vectorStore embedder } }'),
    jobs: () => field('{ jobs { id kind state attempts error } }'),
  };
}

export const KEYWORD = { signals: ['KEYWORD'] };
export const VECTOR = { signals: ['VECTOR'] };

export const refusal = (code, message) => ({ code, message: expect.stringMatching(message) });
