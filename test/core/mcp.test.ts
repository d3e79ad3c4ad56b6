import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { InMemoryTransport } from '@modelcontextprotocol/server';
import fc from 'fast-check';
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { expect, test } from 'vitest';
import { checkpointOf } from '../../src/cli/hook/checkpoint.ts';
import { stepsIn } from '../../src/cli/hook/transcript.ts';
import { createAdapter } from '../../src/mcp/adapter.ts';
import { preview } from '../../src/mcp/replies/preview.ts';
import { DEFAULT_HITS, recalledLines } from '../../src/mcp/replies/recalled.ts';
import { spaceOfRemote, spaceOfRepository } from '../../src/mcp/repository.ts';
import { temporaryFolder } from '../support/command.ts';
import { agentOver } from '../support/mcp.ts';
import { asked, called, replied, writeTranscript } from '../support/transcript.ts';

async function listedTools() {
  const [near, far] = InMemoryTransport.createLinkedPair();
  await createAdapter({ entry: { space: 'test', furtherSpaces: [] } }).connect(far);
  return (await (await agentOver(near)).client.listTools()).tools;
}

test('F48: every schema is inline, with a type on every property, and all fit in 2,500 tokens', async () => {
  const tools = await listedTools();
  const listed = JSON.stringify(tools);
  expect(listed).not.toMatch(/"(?:\$ref|\$defs|definitions|anyOf|oneOf|allOf)"/);
  const properties = tools.flatMap(({ inputSchema }) => Object.values(inputSchema.properties));
  const types = new Set(properties.flatMap(({ type, items }) => (type === 'array' ? [items.type] : [type])));
  expect(types).toEqual(new Set(['string', 'integer', 'boolean', 'object']));
  expect(countTokens(listed)).toBeLessThanOrEqual(2_500);
});

test('only forget destroys, only the readers are read-only, and the manual lists each tool as it is', async () => {
  const tools = await listedTools();
  const having = (hint, value) =>
    tools.filter(({ annotations }) => annotations[hint] === value).map(({ name }) => name);
  expect(having('destructiveHint', true)).toEqual(['forget']);
  expect(having('readOnlyHint', true)).toEqual(['recall', 'open', 'timeline', 'history', 'profile', 'briefing']);
  expect(having('openWorldHint', false)).toHaveLength(tools.length);
  const rows = [...readFileSync('docs/mcp.md', 'utf8').matchAll(/^\| `(\w+)` \| .* \| (.*) \|$/gm)];
  expect(rows.map(([, name, given]) => [name, given])).toEqual(
    tools.map(({ name, inputSchema: { properties, required = [] } }) => [
      name,
      Object.keys(properties)
        .map((key) => (required.includes(key) ? `**${key}**` : key))
        .join(', '),
    ]),
  );
});

const drawnFrom = (from, to) => fc.integer({ min: from, max: to }).map((code) => String.fromCodePoint(code));
const cutFrom = (source) => fc.nat(source.length).map((at) => (source + source).slice(at, at + 900).toWellFormed());
const run = (unit) => cutFrom(fc.sample(unit, { seed: 8, numRuns: 2_000, unbiased: true }).join(''));

const TEXTS = {
  prose: cutFrom(readFileSync('docs/architecture.md', 'utf8')),
  code: cutFrom(readFileSync('src/mcp/repository.ts', 'utf8')),
  Japanese: cutFrom(
    '来週の火曜日に窯を焚く予定ですが、釉薬の在庫が足りないため、京都の業者に追加で注文しました。'.repeat(40),
  ),
  'rare Chinese': run(drawnFrom(0x4e00, 0x9fff)),
  'rare Korean': run(drawnFrom(0xac00, 0xd7a3)),
  Thai: run(drawnFrom(0xe01, 0xe30)),
  emoji: run(drawnFrom(0x1f300, 0x1f5ff)),
  hashes: run(fc.uuid()),
  base64: fc.base64String({ minLength: 600, maxLength: 1_500 }),
  'letters at random': run(drawnFrom(0x61, 0x7a)),
  'any ASCII': run(drawnFrom(0, 0x7f)),
};

function recallsOf(text) {
  const named = fc.record({ name: text });
  const fact = fc.record({ subject: named, predicate: text, object: named, period: fc.constant('2021-03-08 to 2024') });
  const memory = fc.record({
    id: fc.uuid(),
    text,
    kind: fc.constantFrom('PASSAGE', 'PROCEDURE'),
    state: fc.constant('ACTIVE'),
    occurredAt: fc.constant('2030-01-01T00:00:00Z'),
    role: fc.constantFrom(null, 'USER'),
    speaker: text,
    document: fc.record({ title: fc.option(text, { freq: 2 }) }),
  });
  const said = fc.record({ quote: text, memory });
  const some = (item, maxLength) => fc.array(item, { maxLength });
  const outdated = some(
    fc.record({ reason: fc.constant('ENDED'), fact, successors: some(fact, 1), latest: fc.option(said) }),
    1,
  );
  const conflicts = some(fc.record({ earlier: said, later: said }), 1);
  const hit = fc.record({ space: fc.constantFrom('test', 'help'), memory, outdated, conflicts });
  const hits = fc.array(hit, { minLength: DEFAULT_HITS, maxLength: DEFAULT_HITS });
  return fc.record({ id: fc.uuid(), hits, facts: some(fact, 6), notices: some(text, 2), lowConfidence: fc.boolean() });
}

test.for(Object.keys(TEXTS))('a default recall fits in 800 tokens, and no text escapes its quotes: %s', (name) => {
  const check = (recall) => {
    const reply = recalledLines(recall, 'the kiln', 'test', DEFAULT_HITS).join('\n');
    expect(countTokens(reply)).toBeLessThanOrEqual(800);
    expect(reply).toContain(`> [${recall.hits[0].memory.id.slice(0, 8)}]`);
    expect(reply.split('\n').filter((line) => !/^(?:> |\[[A-Z ]+\] |Facts:|Hits,|Note:|recallId)/.test(line))).toEqual(
      [],
    );
  };
  fc.assert(fc.property(recallsOf(TEXTS[name]), check), { seed: 8, numRuns: 8, endOnFailure: true });
});

test('a preview is the whole of a short text, and the part of a long one that answers', () => {
  const around = (filler, answer) => filler.repeat(30) + answer + filler.repeat(30);
  expect(preview('Two\nlines', 'kiln', 40)).toBe('"Two lines"');
  expect(preview(around('The shed is swept daily. ', 'The kiln key is under the mat. '), 'kiln key', 30)).toMatch(
    /^"….*The kiln key is under the mat\..*…"$/,
  );
  expect(preview(around('今日は晴れです。', '倉庫の鍵は机の下です。'), '倉庫の鍵', 40)).toContain(
    '倉庫の鍵は机の下です。',
  );
});

test('a remote gives one space however it is written, with no credential in its name', () => {
  const remotes = [
    'git@example.com:Acme/shop.git',
    'ssh://git@example.com:2222/acme/shop.git/',
    'https://ash:hunter2@example.com/acme/shop?token=hunter2',
  ];
  expect(new Set(remotes.map(spaceOfRemote))).toEqual(new Set(['repo/example.com/acme/shop']));
  expect(spaceOfRemote('https://ash:hunter/2@example.com/acme/shop')).toMatch(/^repo\/[\da-f]{16}$/);
  expect(spaceOfRemote('https://example.com/窯')).not.toBe(spaceOfRemote('https://example.com/鍵'));
});

test('a repository with no remote shares its space with its worktrees and clones, and a plain folder has none', async () => {
  const folder = temporaryFolder();
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=Ash', '-c', 'user.email=ash@example.com', ...args], {
      cwd: folder,
      stdio: 'ignore',
    });
  for (const name of ['shop', 'other']) {
    git('init', name);
    git('-C', name, 'commit', '--allow-empty', '--no-gpg-sign', '-m', name);
  }
  git('-C', 'shop', 'worktree', 'add', '../tree');
  git('clone', 'shop', 'copy');
  const [shop, tree, copy, other, none] = await Promise.all(
    ['shop', 'tree', 'copy', 'other', '.'].map((name) => spaceOfRepository(join(folder, name), process.env)),
  );
  expect([tree, copy, other === shop, none]).toEqual([shop, shop, false, undefined]);
  await expect(spaceOfRepository(join(folder, 'gone'), process.env)).rejects.toThrow("git couldn't read");
});

test("a transcript gives the user's requests, the agent's decisions, the edited files and what still fails", async () => {
  const folder = join('work', 'shop');
  const notes = [];
  const path = writeTranscript(
    { type: 'file-history-snapshot', snapshot: {} },
    asked('<command-name>/model</command-name>'),
    asked([{ type: 'image' }, { type: 'text', text: 'Move the invoices\nto the new API.' }]),
    called('Bash', { command: 'make' }, 'Exit code 2'),
    asked('This conversation was summed up.', { isCompactSummary: true }),
    asked('A skill has been loaded.', { isMeta: true }),
    asked('Search the tests.', { isSidechain: true }),
    called('mcp__reverie__checkpoint', { task: 'Half done', decisions: ['Keep the ids'], files: 'a.ts' }),
    called('Write', { file_path: join(folder, 'a.ts') }),
    called('Edit', { file_path: join(folder, 'b.ts') }, 'String not found'),
    called('Bash', { command: 'npm run lint' }, 'Exit code 1\nunused'),
    called('Bash', { command: 'npm test' }, 'Exit code 1\n2 failed'),
    called('Bash', { command: 'npm run lint' }),
    called('Bash', { command: 'git push' }, "The user doesn't want to proceed."),
    asked('Mend the tests too.'),
    replied('Two are left.'),
    '{"type": "user", "mess',
  );
  expect(
    await checkpointOf(
      stepsIn(path, (note) => notes.push(note)),
      folder,
    ),
  ).toEqual({
    task: 'Half done\nThe user first asked: Move the invoices to the new API.\nLater: Mend the tests too.\nThe last reply: Two are left.',
    decisions: ['Keep the ids'],
    files: ['a.ts'],
    errors: ['npm test: Exit code 1 2 failed'],
  });
  expect(notes).toEqual([expect.stringContaining('1 were passed over')]);
});

test('a checkpoint takes nothing from before an erasure, or from the reply to it', async () => {
  const after = (input, ...more) => {
    const records = [asked('Forget Dunhollow.'), called('mcp__reverie__forget', input), replied('Dunhollow is gone.')];
    return checkpointOf(stepsIn(writeTranscript(...records, ...more)), 'shop');
  };
  const confirmed = { entity: 'Dunhollow', confirm: 'a1b2c3d4e5' };
  expect(await after(confirmed)).toBeUndefined();
  expect(await after(confirmed, asked('Now the invoices.'))).toMatchObject({
    task: 'The user first asked: Now the invoices.',
  });
  for (const preview of [{ entity: 'Dunhollow' }, { ...confirmed, dryRun: true }])
    expect((await after(preview)).task).toContain('Forget Dunhollow.');
});
