import { expect, test } from 'vitest';
import { cliAt } from '../support/cli.ts';
import { agentOverHttp, agentOverStdio, confirmIn, hitsIn, recallIdIn } from '../support/mcp.ts';
import { placesHolding, startReverie } from '../support/reverie.ts';

const factLine = ({ period, subject, predicate, object }) => `${period}: ${subject.name} ${predicate} ${object.name}`;
const recalled = ({ id, hits }) => ({ id, hits: hits.map(({ memory }) => memory) });

function throughTools({ call }) {
  return {
    remember: async (text, occurredAt) => /^Added/.test(await call('remember', { text, occurredAt })),
    timeline: async (view) =>
      [...(await call('timeline', view)).matchAll(/^> (.*) \[[\da-f]{8}\]$/gm)].map(([, line]) => line),
    recall: (query) => call('recall', { query }).then((reply) => ({ id: recallIdIn(reply), hits: hitsIn(reply) })),
    cite: (recallId, id) => call('feedback', { recallId, cited: [id] }),
    forget: async (id) => call('forget', { ids: [id], confirm: confirmIn(await call('forget', { ids: [id] })) }),
  };
}

function throughGraphql({ api }) {
  const write = 'mutation ($input: NoteInput!) { writeNote(input: $input) { outcome } }';
  return {
    remember: async (text, occurredAt) => (await api.field(write, { input: { text, occurredAt } })).outcome === 'ADDED',
    timeline: async (view) => (await api.timeline(view)).map(factLine),
    recall: (query) => api.recall(query, { track: true }, 'id hits { memory { id text } }').then(recalled),
    cite: (recallId, id) => api.mutate('giveFeedback', { recallId, cited: [id] }, 'counted'),
    forget: (id) => api.erase({ memoryIds: [id] }),
  };
}

function throughCommands({ url }) {
  const { json } = cliAt(url);
  const flag = (name, value) => (value ? `--${name} ${value}` : '');
  return {
    remember: async (text, at) => (await json(`note add "${text}" ${flag('occurred-at', at)}`)).outcome === 'ADDED',
    timeline: async ({ entity, validAt, knownAt }) =>
      (await json(`timeline ${entity} ${flag('valid-at', validAt)} ${flag('known-at', knownAt)}`)).nodes.map(factLine),
    recall: (query) => json(`recall --track "${query}"`).then(recalled),
    cite: (recallId, id) => json(`feedback ${recallId} --cited ${id}`),
    forget: (id) => json(`erase ${id} --yes`),
  };
}

const WAYS_IN = {
  'MCP as a subprocess': ({ url }) => agentOverStdio(['--url', url, '--space', 'test']).then(throughTools),
  'MCP over HTTP': ({ url }) => agentOverHttp(url).then(throughTools),
  GraphQL: throughGraphql,
  'the command line': throughCommands,
};

test.for(Object.keys(WAYS_IN))('F05, and one scenario from remembering to forgetting, through %s', async (name) => {
  const reverie = await startReverie();
  const { api, clock, drain } = reverie;
  const way = await WAYS_IN[name](reverie);
  const [entity, question] = ['Brannoch', 'Where does Brannoch live now?'];
  const [fen, dunhollow] = ['Eastwick Fen', 'Dunhollow'].map((place) => `Brannoch lives in ${place}.`);

  expect([await way.remember(fen), await way.remember(fen)]).toEqual([true, false]);
  await drain();
  clock.set('2030-02-01T00:00:00Z');
  expect(await way.remember(dunhollow, '2019')).toBe(true);
  await drain();

  const [then, now] = [/^(?:from )?2019.* to 2030.*: Brannoch lives_in Dunhollow$/, /^since 2030.* Eastwick Fen$/].map(
    (pattern) => expect.stringMatching(pattern),
  );
  expect(await way.timeline({ entity })).toEqual([then, now]);
  expect(await way.timeline({ entity, validAt: '2020' })).toEqual([then]);
  expect(await way.timeline({ entity, knownAt: '2030-01-15' })).toEqual([now]);

  const { id, hits } = await way.recall(question);
  expect(hits.map(({ text }) => text)).toEqual([fen, dunhollow]);
  await way.cite(id, hits[0].id);
  const cited = (await api.field('{ memories { text usefulness } }')).filter(({ usefulness }) => usefulness > 0);
  expect(cited).toMatchObject([{ text: fen }]);

  await way.forget(hits[0].id);
  await drain();
  expect((await way.recall(question)).hits.map(({ text }) => text)).toEqual([dunhollow]);
  expect(await placesHolding('Eastwick')).toEqual([]);
});
