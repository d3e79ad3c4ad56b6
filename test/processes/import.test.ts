import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, renameSync, rmSync, utimesSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { Importer } from '../../src/importers/importer.ts';
import { KEYWORD } from '../support/api.ts';
import { bareEnvironment, runReverie, temporaryFolder } from '../support/command.ts';
import {
  answering,
  CLAUDE,
  CSV,
  chatGpt,
  DOCX,
  folderWith,
  HTML,
  MAILS,
  MARKDOWN,
  MCP_MEMORY,
  mail,
  mboxOf,
  PDF,
  TRANSCRIPT,
  zipOf,
} from '../support/import-samples.ts';
import { keeperOf } from '../support/kept.ts';
import { serveOnLoopback } from '../support/loopback.ts';
import { placesHolding, startReverie } from '../support/reverie.ts';

/** A server, and imports into it in this process. Each answers with its counts, and `events` has the last one's. */
async function setUp(flags) {
  const server = await startReverie(flags);
  const home = temporaryFolder();
  const [events, waits] = [[], []];
  const observer = {
    onEvent: (event) => events.push(event),
    onProgress() {},
    onWait: (message) => waits.push(message),
  };
  const importing = async (paths, { url = server.url, sleep = async () => {}, ...options } = {}) => {
    events.length = 0;
    const importer = new Importer(
      { paths: [paths].flat(), ...options },
      { server: { url, space: 'test' }, clock: { sleep }, observer },
    );
    await importer.run().finally(() => importer.close());
    const counts = {};
    for (const { outcome } of events) counts[outcome] = (counts[outcome] ?? 0) + 1;
    return counts;
  };
  const env = { REVERIE_URL: server.url, REVERIE_SPACE: 'test', REVERIE_HOME: home };
  const stored = async (folder) => {
    const documents = await server.api.field('{ documents(limit: 1000) { id key text } }');
    const current = documents.filter(({ text }) => text);
    return Object.fromEntries(current.map(({ id, key, text }) => [(key ?? id).replace(`${folder}/`, ''), text]));
  };
  return { ...server, importing, events, waits, env, stored };
}

test('every format goes in with its dates and speakers, and a second import from elsewhere changes nothing', async () => {
  const { api, drain, env } = await setUp();
  const folder = folderWith({
    'vault/boat.md': MARKDOWN,
    'vault/.obsidian/app.json': '{}',
    'shed.txt': 'The creosote is behind the mower.',
    'code/2020-01-02-tide.py': '# lunar harmonics\nheight = 1\n',
    'glaze.html': HTML,
    'tides.pdf': PDF,
    'lease.docx': DOCX,
    'chatgpt.zip': await zipOf({ 'conversations.json': JSON.stringify([chatGpt()]), 'chat.html': HTML }),
    'claude.json': JSON.stringify([CLAUDE]),
    's-1.jsonl': TRANSCRIPT,
    'memory.jsonl': MCP_MEMORY,
    'facts.csv': CSV,
    'mail/last.eml': MAILS[2],
    'mail/inbox.mbox': mboxOf(MAILS[1], mail('o1', 'Orla <orla@example.org>', 9, 'The varnish has dried.')),
    'mail/sent/cur/1.host:2,S': MAILS[0],
    'mail/sent/new/2.host': mail('o2', 'Orla <orla@example.org>', 10, 'Bring the oakum.'),
  });
  utimesSync(join(folder, 'shed.txt'), new Date('2016-05-04T03:02:01Z'), new Date('2016-05-04T03:02:01Z'));
  const dry = await runReverie(['import', '--dry-run', folder], { env });
  expect(dry).toMatchObject({ code: 0, stdout: 'Dry run: 16 created, 0 updated, 0 unchanged, 2 skipped, 0 failed.\n' });
  expect(await api.status()).toMatchObject({ documents: 0 });
  const first = await runReverie(['import', folder], { env });
  expect(first).toMatchObject({ code: 0, stdout: '16 created, 0 updated, 0 unchanged, 2 skipped, 0 failed.\n' });

  const found = {};
  const expected = {
    berth: [null, '2021-03-08T00:00:00'],
    creosote: [null, '2016-05-04T03:02:01'],
    harmonics: [null, '2020-01-02T00:00:00'],
    reduction: [null, '2017-11-02T08:00:00'],
    causeway: [null, '2019-03-05T13:30:00'],
    boathouse: [null, '2018-06-07T08:09:00'],
    acetone: [null, '2023-11-14T22:13:21'],
    rye: ['ChatGPT', '2023-11-14T22:13:24'],
    swarm: ['Claude', '2024-04-05T06:07:20'],
    backtracks: ['Claude', '2025-08-09T10:11:05'],
    Tuesday: ['Ilvane Torsk', '2022-01-02T20:30:00'],
    noon: ['Brannoch', '2022-01-03T20:30:00'],
    teapots: ['I. Torsk', '2022-01-04T20:30:00'],
    barometers: [null, expect.any(String)],
    cooper: [null, expect.any(String)],
  };
  for (const word of Object.keys(expected))
    found[word] = (await api.memories(word, KEYWORD)).flatMap(({ speaker, occurredAt }) => [
      speaker,
      occurredAt.slice(0, 19),
    ]);
  expect(found).toEqual(expected);
  expect((await api.document({ key: 'mail:k1@example.org' })).text).toMatch(/Tuesday.*noon.*teapots/s);

  await drain();
  expect(await api.entity('ilvane@example.org')).toMatchObject({ name: 'Ilvane Torsk', aliases: ['I. Torsk'] });
  expect(await api.entity('Dunhollow Quay', 'mentions { nodes { document { title } } }')).toEqual({
    mentions: { nodes: [{ document: { title: 'Wrenlight' } }] },
  });
  expect(await api.lines({ entity: 'Zoë Lind' })).toEqual([
    'Zoë Lind works_at Norrow (cooper, senior) 2019-03-14..2022-11-02',
    'Zoë Lind lives_in Eastwick Fen 2020..',
  ]);
  expect(await api.lines({ entity: 'Pell Arden' })).toEqual([expect.stringMatching(/^Pell Arden works_at Quillmere/)]);

  const audit = await api.audit();
  utimesSync(join(folder, 'shed.txt'), new Date(), new Date());
  const second = await runReverie(['import', '--json', '..'], { env, cwd: join(folder, 'vault') });
  expect(JSON.parse(second.stdout)).toMatchObject({ created: 0, updated: 0, unchanged: 16, failed: 0, finished: true });
  expect(await api.audit()).toEqual(audit);
});

test('a bad file is named with its cause, the rest go in, and the exit code says so', async () => {
  const { env, stored } = await setUp();
  const folder = folderWith({ 'a\x1b.pdf': '%PDF-1.4 and no more', 'b.md': 'Sound.', 'c.bin': '\0' });
  const { code, stdout, stderr } = await runReverie(['import', '.', 'c.bin', 'nowhere'], { env, cwd: folder });
  expect({ code, stdout }).toEqual({ code: 1, stdout: '1 created, 0 updated, 0 unchanged, 0 skipped, 3 failed.\n' });
  expect(stderr).toMatch(
    /a\\x1b\.pdf: It can't be read as PDF.*\n.*c\.bin: It is in no format.*\n.*nowhere: There is no such file/,
  );
  expect(await stored(folder)).toEqual({ 'b.md': 'Sound.' });
  const url = await serveOnLoopback((request) => request.destroy());
  expect(await runReverie(['import', '--url', url, 'b.md'], { cwd: folder })).toMatchObject({ code: 3, stdout: '' });
  expect(await runReverie(['import', '--url', url, '--dry-run', 'b.md'], { cwd: folder })).toMatchObject({ code: 0 });
});

test('an edited file replaces what it gave, and only pruning follows a deleted one', async () => {
  const { api, importing, stored } = await setUp();
  const folder = folderWith({
    'a.md': 'Old.',
    'b.md': 'Soon blank.',
    'c.md': 'Soon gone.',
    'd.txt': 'Soon bad.',
    'm.jsonl': MCP_MEMORY,
    's.jsonl': TRANSCRIPT,
  });
  await api.remember({ key: `${folder}/by-hand.md`, text: 'Mine.' });
  await importing(folder);
  folderWith(
    { 'a.md': 'New.', 'b.md': '', 'd.txt': Buffer.from([0xe9]), 'm.jsonl': MCP_MEMORY.split('\n')[0] },
    folder,
  );
  for (const name of ['c.md', 's.jsonl']) rmSync(join(folder, name));
  const counts = { updated: 1, unchanged: 1, skipped: 1, failed: 1, removed: 3 };
  expect(await importing(folder, { dryRun: true })).toEqual(counts);
  expect(await importing(folder)).toEqual(counts);
  expect(await api.lines()).toEqual([]);
  const left = {
    'a.md': 'New.',
    'd.txt': 'Soon bad.',
    'by-hand.md': 'Mine.',
    'm.jsonl#entity/Pell_Arden': '- Collects barometers',
    'claude-code:s-1': expect.any(String),
  };
  expect(await stored(folder)).toEqual({ ...left, 'c.md': 'Soon gone.' });
  expect(await importing(folder, { prune: true })).toMatchObject({ removed: 1 });
  expect(await stored(folder)).toEqual(left);

  // What an import removed comes back with its file. What a person erased doesn't, unless they say so.
  folderWith({ 'c.md': 'Soon gone.' }, folder);
  expect(await importing(join(folder, 'c.md'))).toEqual({ updated: 1 });
  await api.erase({ documentKeys: [`${folder}/c.md`] });
  expect(await importing(join(folder, 'c.md'))).toEqual({ skipped: 1 });
  expect(await importing(join(folder, 'c.md'), { evenIfErased: true })).toEqual({ created: 1 });

  // A disk that isn't mounted takes nothing along.
  await importing(folderWith({ 'disk/e.md': 'Away.' }, folder));
  rmSync(join(folder, 'disk'), { recursive: true });
  expect(await importing(join(folder, 'disk'), { prune: true })).toEqual({ failed: 1 });
  mkdirSync(join(folder, 'disk'));
  expect(await importing(join(folder, 'disk'), { prune: true })).toEqual({ note: 1 });
  folderWith({ 'disk/.keep': '' }, folder);
  expect(await importing(join(folder, 'disk'), { prune: true })).toEqual({ skipped: 1, removed: 1 });
});

test('what has gone is retired: it leaves recall, history keeps it, and it comes back less what was erased', async () => {
  const { api, importing, stored, clock, drain } = await setUp();
  const files = {
    'blank.md': 'Pell lives in Oban.',
    'disk/cut.md': '# One\nThe combination is marzipan.\n\n# Two\nThe door sticks.',
    'chat.json': JSON.stringify([chatGpt('a1', 1_700_000_100)]),
  };
  const folder = folderWith(files);
  await importing(folder).then(drain);
  await api.erase({ memoryIds: [(await api.memories('marzipan', KEYWORD))[0].id] });
  const before = await stored(folder);
  clock.set('2030-03-01');
  folderWith({ 'blank.md': '', 'chat.json': JSON.stringify([chatGpt('a2', 1_700_000_200)]) }, folder);
  rmSync(join(folder, 'disk', 'cut.md'));
  expect(await importing(folder, { prune: true })).toEqual({ skipped: 1, updated: 1, removed: 2 });
  await drain();
  expect(await importing(folder, { prune: true })).toEqual({ skipped: 1, unchanged: 1 });
  for (const word of ['Oban', 'door', 'rye']) {
    expect(await api.texts(word, KEYWORD), word).toEqual([]);
    expect(await api.texts(word, { ...KEYWORD, knownAt: '2030-02' }), word).toHaveLength(1);
  }
  expect([await api.lines(), (await api.lines({ knownAt: '2030-02' })).length]).toEqual([[], 1]);

  await importing(folderWith({ ...files, 'chat.json': JSON.stringify([chatGpt('a1', 1_700_000_300)]) }, folder));
  expect(await stored(folder)).toEqual(before);
});

test('a renamed file keeps its history and its erasures, edited or not, and a copy takes neither', async () => {
  const { api, importing, stored, clock } = await setUp();
  const log = Array.from({ length: 8 }, (_, day) => `On day ${day} we planed a plank.`).join(' ');
  const folder = folderWith({ 'boat.md': 'Berth nine.', 'log.md': `${log}\n\n# Safe\nThe combination is marzipan.` });
  await importing(folder);
  await api.erase({ memoryIds: [(await api.memories('marzipan', KEYWORD))[0].id] });
  clock.set('2030-03-01');
  await importing(folderWith({ 'boat.md': 'Berth ten.' }, folder));
  const idsOf = (...names) =>
    Promise.all(names.map(async (one) => (await api.document({ key: `${folder}/${one}` })).id));
  const ids = await idsOf('boat.md', 'log.md');

  for (const name of ['boat.md', 'log.md']) rmSync(join(folder, name));
  const edited = `${log} Then we rested.\n\n# Safe\nThe combination is marzipan.`;
  expect(await importing(folderWith({ 'a/skiff.md': 'Berth ten.', 'diary.md': edited }, folder))).toMatchObject({
    updated: 2,
  });
  expect(await idsOf('a/skiff.md', 'diary.md')).toEqual(ids);
  expect(await api.texts('berth', { ...KEYWORD, knownAt: '2030-02' })).toEqual(['Berth nine.']);
  expect(await placesHolding('marzipan')).toEqual([]);
  expect(await importing(folderWith({ 'copy.md': 'Berth ten.' }, folder))).toEqual({ created: 1, unchanged: 2 });
  expect(Object.keys(await stored(folder)).sort()).toEqual(['a/skiff.md', 'copy.md', 'diary.md']);
});

test('only --erase-missing destroys, also what was retired, and it spares what is cited', async () => {
  const { api, importing, events, stored, env } = await setUp();
  const files = { 'cited.md': 'The quillon is oiled.', 'old.md': 'Pickled samphire.', 'new.md': 'The door sticks.' };
  const folder = folderWith({ ...files, '.keep': '' });
  await importing(folder);
  const { note } = await keeperOf(api).write('Oil it yearly.', {
    sourceIds: [(await api.memories('quillon', KEYWORD))[0].id],
  });
  rmSync(join(folder, 'old.md'));
  await importing(folder, { prune: true });
  for (const name of ['cited.md', 'new.md']) rmSync(join(folder, name));
  expect(await importing(folder, { prune: true, eraseMissing: true, dryRun: true })).toMatchObject({ removed: 3 });
  expect(events.find(({ outcome }) => outcome === 'note').key).toBe(`${folder}/cited.md`);
  expect(await placesHolding('samphire')).toEqual(['Memory']);
  expect(await runReverie(['import', '--erase-missing', folder], { env })).toMatchObject({ code: 0 });
  expect(await Promise.all(['samphire', 'sticks', 'quillon'].map(placesHolding))).toEqual([[], [], ['Memory']]);
  expect(Object.values(await stored(folder))).toEqual([note.text]);
});

test('a file that is named for an erased person is still recognised, and brings nothing back', async () => {
  const { api, importing, drain, stored } = await setUp();
  const text = '---\ntitle: Kiln plans\n---\n# Firing\nWe fire on Tuesday.\n\n# People\nZorvath Quill lives in Oban.';
  const folder = folderWith({ 'zorvath-quill/plans.md': text });
  await importing(folder).then(drain);
  await api.erase({ entityIds: [(await api.entity('Zorvath Quill')).id] });
  expect(await importing(folder, { prune: true })).toEqual({ unchanged: 1 });
  await importing(folderWith({ 'zorvath-quill/plans.md': text.replace('Tuesday', 'Friday') }, folder), { prune: true });
  await drain();
  expect(Object.values(await stored(folder))).toEqual([expect.stringContaining('We fire on Friday.')]);
  expect(await placesHolding('zorv')).toEqual([]);
});

test("programs' own records are skipped with a reason, and a person's JSON and XML aren't", async () => {
  const { importing, events, stored } = await setUp();
  const secret = JSON.stringify([{ note: 'Samphire' }]);
  const folder = folderWith({
    'shop/s-1.jsonl': TRANSCRIPT,
    'shop/s-1/tool-results/call_7.txt': 'Samphire',
    'shop/s-1/subagents/agent-1.meta.json': secret,
    'shop/sessions-index.json': secret,
    'claude/conversations-000.zip': await zipOf({ 'conversations.json': JSON.stringify([CLAUDE]) }),
    'claude/light_metadata-000.zip': await zipOf({ 'users.json': secret, 'login_history.json': secret }),
    'claude/manifest-1.json': secret,
    'gpt.zip': await zipOf({ 'conversations.json': JSON.stringify([chatGpt()]), 'shopping.json': secret }),
    'played.json': JSON.stringify([{ track: 'Samphire', endTime: 'March 1, 2024 10:15' }]),
    'sms.xml': '<?xml version="1.0"?>\n<smses><sms body="Samphire" date="1709288100000"/></smses>',
    'events.jsonl': '{"type":"Samphire"}\n{"type":"stop"}\n',
    'glazes.json': JSON.stringify({ celadon: { cone: 10 } }),
    'pom.xml': '<?xml version="1.0"?>\n<project><name>kiln</name></project>',
  });
  expect(await importing(folder)).toEqual({ created: 5, skipped: 9 });
  expect(events.filter(({ outcome, message }) => outcome === 'skipped' && !message)).toEqual([]);
  expect(await stored(folder)).toMatchObject({ 'glazes.json': expect.any(String), 'pom.xml': expect.any(String) });
  expect(await placesHolding('samphire')).toEqual([]);
});

test("a table's edits correct its facts, and a row that the server refuses costs no other", async () => {
  const { api, drain, importing, events, stored } = await setUp();
  const tableOf = (...rows) => ['subject,predicate,object,from,to', ...rows].join('\n');
  const folder = folderWith({
    'f.csv': tableOf(
      'Sefa,works_at,Acme,2019,2021',
      'Sefa,works_at,Acme,2021,2023',
      'Sefa,lives_in,Oban,2018',
      'Sefa,likes,figs,2000',
    ),
  });
  await api.remember({ text: 'Sefa moved to Oban in 2018.', occurredAt: '2020' }).then(drain);
  expect(await importing(folder)).toEqual({ created: 1 });
  folderWith(
    { 'f.csv': tableOf('Sefa,works_at,Acme,2019,2021', 'Sefa,likes,figs,2005', 'Pell,likes,fog,2020,2010') },
    folder,
  );
  expect(await importing(folder)).toEqual({ updated: 1, failed: 1 });
  expect(events[0]).toMatchObject({ place: 'line 4', message: expect.stringMatching(/^validTo is 2010/) });
  const facts = ['Sefa likes figs 2005..', 'Sefa lives_in Oban 2018..', 'Sefa works_at Acme 2019..2021'];
  expect(await api.lines()).toEqual(facts);
  expect(await importing(folder)).toEqual({ unchanged: 1, failed: 1 });
  renameSync(join(folder, 'f.csv'), join(folder, 'g.csv'));
  expect(await importing(folder, { prune: true })).toEqual({ created: 1, removed: 1, failed: 1 });
  expect(await api.lines()).toEqual(facts);

  // Neither a mistyped row nor a renamed header takes a fact away.
  const [job, figs] = ['Sefa,works_at,Acme,2019,2021', 'Sefa,likes,figs,2005'];
  const after = async (table, options) => [
    await importing(folderWith({ 'g.csv': table }, folder), options),
    await api.lines(),
  ];
  for (const typo of ['Sefa,works_at,Acme,2o19,2021', 'Sefa,works_at,Acme,2091,2021'])
    expect(await after(tableOf(typo, figs))).toEqual([expect.objectContaining({ failed: 1, note: 1 }), facts]);
  for (const prune of [false, true])
    expect(await after(`who,predicate,what\n${job}`, { prune })).toEqual([{ skipped: 1 }, facts]);
  expect(await stored(folder)).toHaveProperty(['g.csv']);

  // Nor does a row that leaves, while another table has it or a part of its period.
  const other = folderWith({ 'z.csv': tableOf(figs, 'Sefa,works_at,Acme,2020,2021') });
  await importing(other);
  const left = [...facts.slice(0, 2), 'Sefa works_at Acme 2020..2021'];
  expect(await after(tableOf('Sefa,likes,figs,2005'))).toEqual([{ updated: 1 }, left]);
  expect(await after('\n')).toEqual([{ skipped: 1, removed: 1 }, left]);
  await importing(folderWith({ 'z.csv': tableOf('Sefa,works_at,Acme,2020,2021') }, other));
  expect(await api.lines()).toEqual(left.slice(1));
});

test('a later export moves a chat to its new branch, and an older one changes nothing', async () => {
  const { importing, stored } = await setUp();
  const exports = [chatGpt('a1', 1_700_000_100), chatGpt('a2', 1_700_000_200), chatGpt('a1', 1_700_000_300)];
  const folder = folderWith(Object.fromEntries(exports.map((chat, at) => [`${at}.json`, JSON.stringify([chat])])));
  const after = async (at) => [
    await importing(join(folder, `${at}.json`)),
    (await stored())['chatgpt:c-1'].split('\n').slice(1),
  ];
  const [rye, compost] = [['ChatGPT: Feed it rye flour.'], ['ChatGPT: Throw it on the compost.']];
  expect(await after(0)).toEqual([{ created: 1 }, rye]);
  expect(await after(1)).toEqual([{ updated: 1 }, compost]);
  expect(await after(0)).toEqual([{ unchanged: 1 }, compost]);
  expect(await after(2)).toEqual([{ updated: 1 }, rye]);

  const copy = folderWith({ 'copy.json': JSON.stringify([exports[2]]) });
  expect(await importing(copy)).toEqual({ unchanged: 1 });
  for (const at of exports.keys()) folderWith({ [`${at}.json`]: '' }, folder);
  expect(await importing(folder, { prune: true })).toEqual({ skipped: 3 });
  folderWith({ 'copy.json': '' }, copy);
  expect(await importing([folder, copy], { prune: true })).toEqual({ skipped: 4, removed: 1 });
});

test('a thread grows from several mailboxes, and pruning one leaves what another gave', async () => {
  const { api, importing, stored } = await setUp();
  const [inbox, sent] = [folderWith({ 'a.mbox': mboxOf(MAILS[0]) }), folderWith({ 'b.eml': MAILS[1] })];
  expect([await importing(inbox), await importing(sent), await importing(inbox)]).toEqual([
    { created: 1 },
    { updated: 1 },
    { unchanged: 1 },
  ]);
  expect(await api.document({ key: 'mail:k1@example.org' })).toMatchObject({
    title: 'Kiln',
    occurredAt: '2022-01-02T20:30:00.000Z',
  });
  rmSync(join(sent, 'b.eml'));
  folderWith({ '.keep': '' }, sent);
  expect(await importing(sent, { prune: true })).toEqual({ skipped: 1 });
  expect(await importing([inbox, sent], { prune: true })).toEqual({ skipped: 1, updated: 1 });
  expect((await stored())['mail:k1@example.org']).not.toMatch(/noon/);
});

test('what is too large for one request goes in whole, and an interrupted import goes on where it stopped', async () => {
  const { url, importing, stored } = await setUp();
  // White space is beyond the limits on a text as soon as words are, and makes few passages.
  const long = `First.\n${'\n'.repeat(260_000)}Last.`;
  const wide = (word) => `${word}${' '.repeat(150_000)}end.`;
  const messages = [wide('One'), wide('Two'), long].map((text, at) => ({ uuid: `m${at}`, sender: 'human', text }));
  const folder = folderWith({ 'a.txt': long, 'b.json': JSON.stringify([{ ...CLAUDE, chat_messages: messages }]) });
  const writes = [];
  let allowed = 3;
  const failing = await serveOnLoopback(async (request, response) => {
    const body = await text(request);
    const { documents } = JSON.parse(body).variables;
    if (documents && allowed-- <= 0) return request.socket.destroy();
    writes.push(...(documents ?? []).map(({ key }) => key));
    const reply = await fetch(`${url}/graphql`, {
      method: 'POST',
      body,
      headers: { 'content-type': 'application/json', 'reverie-space': 'test' },
    });
    response.end(await reply.text());
  });
  await expect(importing(folder, { url: failing })).rejects.toThrow(/No server answers/);
  allowed = Number.POSITIVE_INFINITY;
  writes.length = 0;
  expect(await importing(folder, { url: failing })).toEqual({ unchanged: 2, updated: 1 });
  expect(new Set(writes)).toEqual(new Set(['claude:k-1']));
  const texts = await stored(folder);
  expect(texts['a.txt'] + texts['a.txt#part-2']).toBe(long);
  expect(texts['claude:k-1'].match(/One|Two|First|Last/g)).toEqual(['One', 'Two', 'First', 'Last']);
  folderWith({ 'a.txt': 'Short.' }, folder);
  expect(await importing(folder)).toEqual({ updated: 1, unchanged: 1, removed: 1 });
});

test('an import waits for a full queue', async () => {
  const { importing, waits, drain, clock } = await setUp({ queueLimit: 1 });
  await importing(folderWith({ 'a.txt': 'First.' }));
  clock.advance(2_000);
  expect(await importing(folderWith({ 'b.txt': 'Second.' }), { sleep: drain })).toEqual({ created: 1 });
  expect(waits).toEqual(['Waiting for the server to catch up.']);
});

test('watching follows edits, renames and deletions', async () => {
  const { env, stored, importing } = await setUp();
  const folder = folderWith({ 'a.md': 'One.', 'old.md': 'Deleted meanwhile.', 'sub/b.md': 'Two.', '1.eml': MAILS[0] });
  await importing(folder);
  rmSync(join(folder, 'old.md'));
  const child = spawn(process.execPath, [resolve('bin/reverie.js'), 'import', '--watch', folder], {
    env: { ...bareEnvironment, ...env },
    stdio: 'ignore',
  });
  onTestFinished(() => child.kill());
  const move = (from, to) => renameSync(join(folder, from), join(folder, to));
  // Sooner than the next poll, so that it is the watchers that tell.
  const becomes = (texts) => expect.poll(() => stored(folder), { timeout: 25_000 }).toEqual(texts);
  const thread = (pattern) => ({ 'mail:k1@example.org': expect.stringMatching(pattern) });
  await becomes({ 'a.md': 'One.', 'sub/b.md': 'Two.', ...thread(/Tuesday/) });

  move('a.md', 'z.md');
  move('sub', 'moved');
  folderWith({ '2.eml': mail('k2', 'bran@example.org', 4, 'Yes.', answering('k1')) }, folder);
  await becomes({ 'z.md': 'One.', 'moved/b.md': 'Two.', ...thread(/Tuesday.*Yes/s) });

  move('z.md', 'a.md');
  rmSync(join(folder, '1.eml'));
  await becomes({ 'a.md': 'One.', 'moved/b.md': 'Two.', ...thread(/^bran@example.org: Yes.$/) });

  folderWith({ 'moved/b.md': 'Edited.' }, folder);
  await becomes({ 'a.md': 'One.', 'moved/b.md': 'Edited.', ...thread(/Yes/) });

  folderWith({ '.gitignore': 'moved\n*.eml' }, folder);
  await becomes({ 'a.md': 'One.' });
  child.kill('SIGINT');
  expect(await once(child, 'exit')).toEqual([0, null]);
});
