import { expect } from 'vitest';

const DOCUMENT = 'id key title text occurredAt recordedAt tags metadata indexed';
const MEMORY = `id kind text turnKey speaker role from to occurredAt state document { ${DOCUMENT} }`;
const FACT = `id subject { id name } predicate object { id name } detail period disputed recordedAt expiredAt replacedBy { id }
  validFrom validFromPrecision validFromBasis validTo validToPrecision validToBasis evidence { quote from to memory { id text } }`;
const ENTITY = 'id key name type aliases';

/** Writes values as GraphQL literals. */
const argumentsOf = (values) => {
  const given = Object.entries(values).filter(([, value]) => value !== undefined);
  return given.length > 0 ? `(${given.map(([name, value]) => `${name}: ${JSON.stringify(value)}`)})` : '';
};

/** A fact in one line, with its dates to the day. */
export function line({ subject, predicate, object, detail, validFrom, validTo, disputed }) {
  const day = (time) => time?.split('T')[0].replace(/(-01){1,2}$/, '') ?? '';
  const words = [subject.name, predicate, object.name, detail && `(${detail})`].filter(Boolean).join(' ');
  return `${words} ${day(validFrom)}..${day(validTo)}${disputed ? '?' : ''}`;
}

export const bearing = (key) => (key ? { authorization: `Bearer ${key}` } : {});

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
  const timeline = async (input = {}) => (await field(`{ timeline${argumentsOf(input)} { nodes { ${FACT} } } }`)).nodes;
  const mutate = (name, input, selection = ENTITY) =>
    field(`mutation { ${name}${argumentsOf(input)} { ${selection} } }`);
  return {
    request,
    field,
    timeline,
    mutate,
    lines: async (input) => (await timeline(input)).map(line),
    assert: (...facts) =>
      field(`mutation ($facts: [FactInput!]!) { assertFacts(facts: $facts) { ${FACT} } }`, { facts }),
    retract: (id) => mutate('retractFact', { id }, FACT),
    fact: (id) => field(`{ fact${argumentsOf({ id })} { ${FACT} } }`),
    recallFacts: async (query, input) => (await recall(query, input, `facts { ${FACT} }`)).facts,
    entity: (name, selection = ENTITY) => field(`{ entity${argumentsOf({ name })} { ${selection} } }`),
    cypher: (query, more) =>
      field(
        `query ($query: String!, $parameters: JSON, $limit: Int! = 1000, $timeoutSeconds: Int! = 30) {
          cypher(query: $query, parameters: $parameters, limit: $limit, timeoutSeconds: $timeoutSeconds) { columns rows truncated }
        }`,
        { query, ...more },
      ),
    entityNames: async () => (await field('{ entities { name } }')).map(({ name }) => name),
    recall,
    rememberAll,
    remember: async (document) => (await rememberAll([document]))[0],
    memories: async (query, input) => (await recall(query, input)).hits.map(({ memory }) => memory),
    texts: async (query, input) =>
      (await recall(query, input, 'hits { memory { text } }')).hits.map(({ memory }) => memory.text),
    document: (by) => field(`query ($id: ID, $key: String) { document(id: $id, key: $key) { ${DOCUMENT} } }`, by),
    erase: (targets, selection = 'documents memories') =>
      field(
        `mutation ($documentIds: [ID!], $documentKeys: [String!], $memoryIds: [ID!], $entityIds: [ID!], $dryRun: Boolean! = false) {
          erase(documentIds: $documentIds, documentKeys: $documentKeys, memoryIds: $memoryIds, entityIds: $entityIds, dryRun: $dryRun) { ${selection} }
        }`,
        targets,
      ),
    status: () => field('{ status { documents memories pendingJobs failedJobs problems vectorStore embedder } }'),
    audit: async (args = '') =>
      (
        await field(
          `{ audit${args} { nodes { id action actor keyId recordedAt undoable changes { subject id before after } } } }`,
        )
      ).nodes,
    createKey: (args) => field(`mutation { createKey(${args}) { secret key { id name rights spaces prefix } } }`),
    doctor: (args = '') => field(`mutation { doctor${args} { waiting differences { space missing orphaned stale } } }`),
    jobs: () => field('{ jobs { id kind state attempts error } }'),
  };
}

export const KEYWORD = { signals: ['KEYWORD'] };
export const VECTOR = { signals: ['VECTOR'] };

export const refusal = (code, message) => ({ code, message: expect.stringMatching(message) });

/** "Priya works_at Acme 2021..2024", as an input. An underscore in a name stands for a space. */
export function stated(text, more = {}) {
  const [subject, predicate, object, dates = ''] = text.split(' ');
  const [validFrom, validTo] = dates.split('..').map((date) => date || undefined);
  const spaced = (name) => name.replaceAll('_', ' ');
  return { subject: spaced(subject), predicate, object: spaced(object), validFrom, validTo, ...more };
}
