// Runs the manual's examples. They are one test, as a server lasts for one test and each start takes seconds.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { mapValues } from 'es-toolkit';
import { expect, onTestFinished, test, vi } from 'vitest';
import { PASS_WORK } from '../../jobs/dream/passes.ts';
import { LANES, workIn } from '../../jobs/queue/job.ts';
import { weights } from '../../src/domain/weights.ts';
import { FEATURES } from '../../src/recall/features/features.ts';
import { stated } from '../support/api.ts';
import { dream, LAUNCH, subscribe, written } from '../support/dream.ts';
import { chatGpt, folderWith, MAILS, MARKDOWN, mboxOf, zipOf } from '../support/import-samples.ts';
import { EXAMPLES, examplesOf, load, MANUAL_URL, ON_A_SERVER, wordsOf } from '../support/manual.ts';
import { agentOverHttp } from '../support/mcp.ts';
import { runExample } from '../support/program.ts';
import { startReverie } from '../support/reverie.ts';

const notYetRun = new Set(EXAMPLES.filter(({ kind }) => kind in ON_A_SERVER));
const containing = (text) => expect.stringContaining(text);

/** Runs a page's examples of one kind in turn, and gives their results. */
async function each(kind, page, run) {
  const results = [];
  for (const example of examplesOf(kind, page)) {
    try {
      results.push(await run(example.text, example));
    } catch (cause) {
      throw new Error(`This example in ${example.section} failed:\n${example.text}`, { cause });
    }
    notYetRun.delete(example);
  }
  return results;
}

/** Runs `reverie` commands in a new folder that holds `files`, and stands for `~` too. */
function terminal({ url }, env, files = {}) {
  const cwd = folderWith(files);
  return (line) => {
    const words = wordsOf(line.replace(/^(?:npx )?reverie /, '')).map((word) => word.replace(/^~/, cwd));
    return runExample(words, { cwd, env: { REVERIE_URL: url, REVERIE_HOME: folderWith({}), ...env } });
  };
}

/** An example must never reach a server that the developer is running. */
function aimedAt({ url }, text) {
  if (!text.includes(MANUAL_URL)) throw new Error(`An example's server must be ${MANUAL_URL}.`);
  return text.replaceAll(MANUAL_URL, url);
}

/** Runs jobs as they are queued, for examples that wait for them. */
async function withJobs({ engine, drain }, work) {
  let draining = drain();
  const onWork = () => (draining = draining.then(drain));
  for (const lane of LANES) engine.graph.commits.on(workIn(lane), onWork);
  try {
    return await work();
  } finally {
    for (const lane of LANES) engine.graph.commits.off(workIn(lane), onWork);
    await draining;
  }
}

async function readme(server) {
  const printed = await withJobs(server, () => each('command', 'README', terminal(server)));
  expect(printed.slice(-2)).toEqual([containing('Volvo'), containing('2021 to 2024  Priya works_at Acme (CTO)')]);
  const replies = await each('curl', 'README', async (line) => {
    const [curl, ...args] = wordsOf(aimedAt(server, line));
    return JSON.parse((await promisify(execFile)(curl, [...args, '--noproxy', '*'])).stdout);
  });
  expect(replies).toMatchObject([{ data: { recall: { context: containing('Volvo') } } }]);
}

async function client(server) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  await withJobs(server, () => each('client', 'client', (text) => load({ text: aimedAt(server, text) })));
  const { status } = await server.inSpace('default').request('{ status { facts } }');
  expect(log.mock.calls).toEqual([['I drive an old Volvo estate.'], [status.facts]]);
}

async function graph(server) {
  const api = server.inSpace('graph');
  for (const document of [
    { title: 'Acme', text: 'Acme is headquartered in Oslo.', occurredAt: '2019' },
    { key: 'priya', text: 'Priya joined Acme as CTO in 2021.', occurredAt: '2023' },
    { key: 'later', text: 'Priya left Acme in 2024. Omar joined Acme Ltd in 2023.', occurredAt: '2025' },
    { text: 'Omar moved to Riga in 2025. Omar moved to Turku in 2025.', occurredAt: '2026' },
  ])
    await api.remember(document).then(server.drain);
  expect(await each('cypher', 'graph', async (query) => (await api.cypher(query)).rows)).toEqual([
    [['Omar', 'Acme', null]],
    [
      ['Acme', 'located_in', 'Oslo'],
      ['Priya', 'works_at', 'Acme'],
    ],
    expect.arrayContaining([['Priya', 'works_at', 'Acme', null, '2024-01-01T00:00:00Z']]),
    [['Omar', 'lives_in', expect.arrayContaining(['Riga', 'Turku'])]],
    expect.arrayContaining([['Acme', 'located_in', 'Oslo', 'Acme is headquartered in Oslo.']]),
    [['Omar', 'Priya', 'Acme']],
    expect.arrayContaining([['Acme', 3]]),
    [[['Priya', 'Acme', 'Oslo']]],
    [['Acme', expect.arrayContaining(['priya', 'later'])]],
    [['Acme Ltd', 'Acme', 'TOKENS', expect.any(String)]],
  ]);
  expect(await each('command', 'graph', terminal(server, { REVERIE_SPACE: 'graph' }))).toEqual([
    containing('PERSON'),
    containing('bolt://'),
  ]);
}

async function dreams(server) {
  await server.inSpace('launch').rememberAll(LAUNCH);
  await withJobs(server, () => each('command', 'dreams', terminal(server, { REVERIE_SPACE: 'launch' })));
  const { context } = await server.inSpace('launch').recall('what has been going on with the launch?', {}, 'context');
  await each('summary', 'dreams', (text) => expect(context.replace(/^> /gm, '')).toContain(text));
}

async function extending({ inSpace, drain }) {
  const api = inSpace('extending');
  const [close, starred] = ['The kiln is hot.', 'I promise to mend the old kiln.'];
  await api.rememberAll([{ text: close }, { text: starred, tags: ['starred'], occurredAt: '2024-03-04' }]);
  await drain();
  expect(await api.texts('kiln')).toEqual([close, starred]);
  await each('feature', 'extending', async (_, example) => {
    Object.assign(FEATURES, (await load(example)).STARRED);
    weights().ranker.starred = [10, 10];
    const texts = await api.texts('kiln').finally(() => delete FEATURES.starred && delete weights().ranker.starred);
    expect(texts).toEqual([starred, close]);
  });

  await each('pass', 'extending', async (_, example) => {
    const { promises } = await load(example);
    const spies = mapValues(PASS_WORK, (_, name) => vi.spyOn(PASS_WORK, name).mockResolvedValue());
    spies.decay.mockImplementation(promises);
    await dream({ api, drain }, '(phases: [NREM])');
  });
  expect(await written(api, 'INSIGHT')).toMatchObject([
    { text: `Promised on 2024-03-04: ${starred}`, sources: [starred] },
  ]);
}

async function learning({ inSpace }) {
  const api = inSpace('learning');
  const text = 'Tomas paid the roofer.';
  await api.remember({ text });
  let asked;
  const [, feedback] = await each('graphql', 'learning', async (operation) => {
    const result = await api.field(operation, asked && { recallId: asked.id, hitId: asked.hits[0].memory.id });
    asked ??= result;
    return result;
  });
  expect(feedback).toMatchObject({ counted: 1, lessons: [{ sources: [{ text }] }] });
}

/** These pages go on from each other, in the space that the last one erases. */
async function operations({ api, url }) {
  const firstEvent = async (operation) => {
    for await (const { data } of subscribe(url, operation)) return data;
  };
  const run = (operation) => (operation.startsWith('subscription') ? firstEvent(operation) : api.request(operation));
  const results = [];
  for (const page of ['api', 'facts', 'entities', 'dreams', 'trust', 'erasure'])
    results.push(...(await each('graphql', page, run)));
  expect(results).toMatchObject([
    { remember: [{ outcome: 'CREATED' }, { outcome: 'CREATED' }] },
    { recall: { hits: [{ memory: { speaker: 'Sefa' } }] } },
    { recall: { hits: [] } },
    { assertFacts: [{ period: '2021 to 2024-03' }, { period: 'since 2024-03' }] },
    { timeline: { nodes: [{ object: { name: 'Acme' } }] } },
    { definePredicate: { definition: expect.stringContaining('employed') } },
    { factChanges: { recorded: [], expired: [] } },
    { mergeEntities: { merges: [{ rung: 'MANUAL' }] }, unmergeEntity: { distinctFrom: [{ name: 'Acme' }] } },
    { searchEntities: [{ name: 'Priya' }], entities: [{ name: 'Norrow' }, { name: 'Acme' }] },
    { startDream: { state: 'QUEUED' } },
    { dreams: [{ progress: 0 }] },
    { communities: [] },
    { defineCategory: { name: 'Health' } },
    { quarantine: [] },
    { configure: { quarantine: false } },
    { audit: { nodes: [{ actor: 'operator' }] } },
    { erase: { documents: 1, memories: 1 } },
    { erase: { passages: [] } },
    { configure: { eraseAfterDays: 365 } },
    { eraseSpace: true },
  ]);
}

async function agents({ inSpace }) {
  expect(await each('graphql', 'agents', (operation) => inSpace('agents').request(operation))).toMatchObject([
    { first: { outcome: 'ADDED' }, again: { outcome: 'NOOP' }, moved: { outcome: 'SUPERSEDED' } },
    { saveCard: { version: 1 } },
    { saveEpisode: { events: { length: 2 } } },
    { saveProcedure: { version: 1 } },
    { editCoreBlock: { content: 'Answer briefly.' } },
    { profile: { markdown: expect.stringContaining('Release: A version is ready') } },
    { saveCheckpoint: { version: 1 } },
    { briefing: { context: expect.stringMatching(/TS2345.*Answer briefly/s), notices: [] } },
  ]);
}

async function concepts(server) {
  const printed = await each('command', 'concepts', terminal(server, { REVERIE_SPACE: 'concepts' }));
  expect(printed.at(-1)).toMatch(/^2019 to 2024 +Ines lives_in Porto[^\n]*\n$/);
}

async function changes(server) {
  const run = terminal(server, { REVERIE_SPACE: 'changes' });
  const printed = await each('command', 'changes', (line) => server.drain().then(() => run(line)));
  expect(printed.slice(-2)).toEqual([
    expect.stringMatching(/replaced\n.*1450.*\n.*current\n.*1600/),
    containing('likely'),
  ]);
  const [answer] = await each('graphql', 'changes', (query) => server.inSpace('changes').request(query));
  expect(answer).toMatchObject({
    history: { statements: [{ current: false }, { current: true }] },
    changes: [{ status: 'LIKELY' }],
  });
}

async function commands(server) {
  const api = server.inSpace('cli');
  await api.assert(...['Priya likes tea', 'P._Nair likes rowing', 'Priya_Nair likes jazz'].map((text) => stated(text)));
  const run = terminal(server, { REVERIE_SPACE: 'cli' }, { 'boat.md': 'She is moored at berth nine.' });
  const printed = await each('command', 'cli', async (line) => {
    // It asks first, and there is no terminal.
    if (/^reverie erase (?!.*--(?:yes|dry-run))/.test(line)) return expect(run(line)).rejects.toThrow('Add --yes');
    if (!/\bID\b/.test(line)) return run(line);
    const [{ id }] = await api.field('{ procedures { id } }');
    return run(line.replace('ID', id));
  });
  expect([printed[1], printed.at(-1)]).toEqual([containing('berth nine'), containing('Erased 1 document')]);
}

async function imports(server) {
  const [table] = await each('table', 'import', (text) => text);
  const files = {
    'Notes/boat.md': MARKDOWN,
    'chatgpt-export.zip': await zipOf({ 'conversations.json': JSON.stringify([chatGpt()]) }),
    'facts.csv': table,
    'Takeout.zip': await zipOf({ 'Mail/All mail.mbox': mboxOf(MAILS[0]) }),
  };
  expect(await each('command', 'import', terminal(server, { REVERIE_SPACE: 'import' }, files))).toEqual([
    containing('3 created'),
    containing('1 created'),
  ]);
  expect(await server.inSpace('import').lines({ entity: 'Zoë Lind' })).toEqual([
    'Zoë Lind works_at Norrow (cooper) 2019-03-14..2022-11',
    'Zoë Lind lives_in Eastwick Fen 2020..',
  ]);
}

async function archives(server) {
  const api = server.inSpace('ash');
  await api.remember({ text: 'The ash is in leaf.' });
  const run = terminal(server);
  const printed = await each('command', 'export', async (line) => {
    const result = await run(line);
    // The example goes on at another server, which lacks the space.
    if (line.startsWith('reverie export')) await api.request('mutation { eraseSpace(name: "ash") }');
    return result;
  });
  expect(printed.slice(1)).toEqual(['ash', 'birch'].map((space) => containing(`Restored ${space}. Documents: 1`)));
}

async function keys() {
  const adminKey = 'f'.repeat(64);
  const server = await startReverie({ adminKey });
  const run = terminal(server, { REVERIE_KEY: adminKey });
  const helpdesk = async () => (await server.api.field('{ keys { id name } }')).find(({ name }) => name === 'helpdesk');
  const [secret, , listed] = await each('command', 'deployment', async (line) =>
    run(/\bID\b/.test(line) ? line.replace('ID', (await helpdesk()).id) : line),
  );
  expect(listed).toMatch(/helpdesk.*customer\/\*/);
  await expect(server.inSpace('customer/1', secret.trim()).status()).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });

  await each('HTTP entry', 'mcp', async (line) => {
    const [address, , header] = wordsOf(line).slice(-3);
    const { pathname, search } = new URL(address);
    const headers = Object.fromEntries([header.replace('KEY', adminKey).split(': ')]);
    const { call } = await agentOverHttp(server.url, { query: search.slice(1), headers });
    expect([pathname, await call('recall', { query: 'ash in leaf' })]).toEqual([
      '/mcp',
      containing('The ash is in leaf.'),
    ]);
  });
}

test("the manual's examples do what it says", async () => {
  onTestFinished(() => vi.restoreAllMocks());
  const server = await startReverie();
  // Those that need their jobs run come first, so that the others' jobs are never run.
  const withTheirJobs = [readme, changes, client, graph, dreams, extending];
  for (const part of [...withTheirJobs, learning, operations, agents, concepts, commands, imports, archives, keys])
    await part(server);
  expect([...notYetRun]).toEqual([]);
});
