import { getIntrospectionQuery } from 'graphql';
import { expect, test } from 'vitest';
import { refusal } from '../support/api.ts';
import { startOllama } from '../support/ollama.ts';
import { startReverie } from '../support/reverie.ts';
import { socketTo } from '../support/socket.ts';

const start = async (flags) => startReverie({ ...(await startOllama()).flags(), ...flags });
const times = (count, write) => Array.from({ length: count }, (_, n) => write(n)).join(' ');
const nested = (depth) => `{ owner { ${'mergedInto { '.repeat(depth - 2)} id ${'}'.repeat(depth)}`;
const aliased = (count) => `{ ${times(count, (n) => `a${n}: __typename`)} }`;

test('depth, aliases and cost are limited over HTTP and the socket alike', async () => {
  const { api, url } = await start();
  const socket = socketTo(url);
  const doubling = `{ ...F0 } ${times(60, (n) => `fragment F${n} on Query { ...F${n + 1} ...F${n + 1} }`)} fragment F60 on Query { __typename }`;
  for (const [query, cause] of [
    [nested(21), '21 levels'],
    [aliased(101), '101 aliases'],
    [`{ ${times(201, () => 'entity(name: "x") { ... on Entity { id } }')} }`, '2,412 points of cost'],
    [`{ __typename } fragment Unused on Query { ${'__typename '.repeat(50_000)} }`, 'points of cost'],
    [doubling, 'points of cost'],
    [`{ ${'__typename '.repeat(1_900)} }`, 'repeats the same fields'],
    ['{ a'.repeat(20_000), 'nested too deeply'],
  ]) {
    await expect(api.request(query)).rejects.toMatchObject(refusal('LIMIT_EXCEEDED', cause));
    await expect(socket(query)).rejects.toMatchObject([
      { message: expect.stringContaining(cause), extensions: { code: 'LIMIT_EXCEEDED' } },
    ]);
  }
  await expect(api.request('{ ...F } fragment F on Query { ...F }')).rejects.toMatchObject(
    refusal('BAD_USER_INPUT', 'within itself'),
  );
  for (const query of [nested(20), aliased(100), getIntrospectionQuery()])
    expect(await socket(query)).toEqual({ data: await api.request(query) });
});

test('a socket holds 200 operations at a time, and refuses only the one past that', async () => {
  const socket = socketTo((await start()).url);
  const listen = () => socket('subscription { factChanges { knownAt } }');
  const outcomes = await Promise.allSettled(Array.from({ length: 201 }, listen));
  expect(outcomes.filter(({ status }) => status === 'rejected')).toMatchObject([
    { reason: [{ extensions: { code: 'LIMIT_EXCEEDED' } }] },
  ]);
});

test('a space with a full queue refuses writes until it has caught up, and can still erase', async () => {
  const { api, inSpace, clock, drain } = await start({ queueLimit: 2 });
  await api.remember({ key: 'first', text: 'A heron' });
  clock.advance(1_000);
  const full = { ...refusal('LIMIT_EXCEEDED', '2 pending jobs'), retryAfterSeconds: 10 };
  await expect(api.remember({ text: 'An egret' })).rejects.toMatchObject(full);
  await expect(api.assert({ subject: 'Pell', predicate: 'owns', object: 'Wrenlight' })).rejects.toMatchObject(full);
  await inSpace('other').remember({ text: 'An egret' });
  expect(await api.erase({ documentKeys: ['first'] })).toEqual({ documents: 1, memories: 1 });
  await drain();
  expect((await api.remember({ text: 'An egret' })).outcome).toBe('CREATED');
});
