import { createClient } from 'graphql-ws';
import { onTestFinished } from 'vitest';
import WebSocket from 'ws';

const DREAM = 'id state trigger progress tokens passes { name phase state reason tokens details { what count } }';

export const startDream = async (api, args = '') => (await api.field(`mutation { startDream${args} { id } }`)).id;

/** A dream, with its `passes` by name, and in `changed` those that changed something. */
export async function readDream(api, id) {
  const { passes, ...dream } = await api.field(`{ dream(id: "${id}") { ${DREAM} } }`);
  const tallyOf = ({ details }) => Object.fromEntries(details.map(({ what, count }) => [what, count]));
  return {
    ...dream,
    passes: Object.fromEntries(passes.map((pass) => [pass.name, pass])),
    changed: Object.fromEntries(
      passes.filter(({ details }) => details.length > 0).map((pass) => [pass.name, tallyOf(pass)]),
    ),
  };
}

export async function dream({ api, drain }, args) {
  const id = await startDream(api, args);
  await drain();
  return readDream(api, id);
}

/** What dreams have written in one form, in order of text. Each one's `sources` are texts. */
export async function written(api, form, state = 'ACTIVE') {
  const memories = await api.field(`{ memories(where: {form: {eq: ${form}}, state: {eq: ${state}}}) {
    id kind title text keywords author importance sources { text } } }`);
  return memories
    .map(({ sources, ...memory }) => ({ ...memory, sources: sources.map(({ text }) => text) }))
    .sort((a, b) => a.text.localeCompare(b.text, 'en'));
}

export const textsOf = async (...args) => (await written(...args)).map(({ text }) => text);

/** A conversation from lines such as "Sefa: Hello". */
export const chat = (key, occurredAt, ...lines) => ({
  key,
  occurredAt,
  turns: lines.map((line, at) => ({
    key: `${key} ${at}`,
    speaker: line.split(': ')[0],
    text: line.replace(/^.*?: /, ''),
  })),
});

export function subscribe(url, query, space = 'test') {
  const client = createClient({
    url: `${url.replace('http', 'ws')}/graphql`,
    webSocketImpl: WebSocket,
    connectionParams: { space },
  });
  onTestFinished(() => client.dispose());
  return client.iterate({ query });
}

/** One story over three weeks, with a few other things. */
export const LAUNCH = [
  chat(
    'march 4',
    '2024-03-04',
    'Sefa: We set the launch for the ninth of May.',
    'Pell: I repaired the kiln yesterday with a new thermostat.',
  ),
  chat(
    'march 6',
    '2024-03-06',
    'Pell: Legal rejected the consent form, which blocks the launch.',
    'Sefa: I bought a violin for my niece.',
  ),
  chat(
    'march 19',
    '2024-03-19',
    'Sefa: We hired a press agency for the launch.',
    'Pell: The greenhouse lost two panes in the storm.',
  ),
];
