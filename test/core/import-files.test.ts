import { symlinkSync } from 'node:fs';
import { join, relative } from 'node:path';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { named } from '../../src/importers/files/disk.ts';
import { rulesAbove } from '../../src/importers/files/ignore-rules.ts';
import { linesOf } from '../../src/importers/files/text.ts';
import { walk } from '../../src/importers/files/walk.ts';
import { mailsIn } from '../../src/importers/formats/mbox.ts';
import { Threads } from '../../src/importers/mail/threads.ts';
import { readOf } from '../../src/importers/read.ts';
import { factOn, lineOf } from '../../src/importers/store/fact-table.ts';
import { partsOf, weightOf } from '../../src/importers/store/sizes.ts';
import { cutText } from '../../src/language/cutting/cut.ts';
import { declaring, folderWith, itemsIn, MAILS, mboxOf, zipOf } from '../support/import-samples.ts';

async function all(items) {
  const list = [];
  for await (const item of items) list.push(item);
  return list;
}

async function filesUnder(path) {
  const found = await all(walk(await named(path), await rulesAbove(path)));
  return found.filter(({ kind }) => kind === 'file').map((file) => relative(path, file.path));
}

describe('folders', () => {
  const each = (names) => Object.fromEntries(names.split(' ').map((name) => [name, 'Words.']));

  test('hidden, ignored and generated files are passed over, and links are not followed', async () => {
    const folder = folderWith({
      '.git/info/exclude': 'mine.md',
      '.gitignore': '\ufeff*.log\r\nbuild/\r\n/top.md\r\n',
      'docs/.gitignore': '!kept.log',
      ...each('top.md a.md a.md~ .env .obsidian/app.json build/out.md node_modules/x/index.js'),
      ...each('docs/top.md docs/kept.log docs/other.log docs/mine.md docs/build/x.md'),
    });
    symlinkSync(folder, join(folder, 'docs/loop'));
    expect(await filesUnder(folder)).toEqual(['a.md', 'docs/kept.log', 'docs/top.md']);
    expect(await filesUnder(join(folder, 'docs'))).toEqual(['kept.log', 'top.md']);
    expect(await filesUnder(join(folder, 'build'))).toEqual(['out.md']);
    expect(await filesUnder(join(folder, '.obsidian'))).toEqual(['app.json']);
  });

  test("git's global list holds in a repository", async () => {
    const settings = folderWith({ list: '*.private.md' });
    folderWith({ config: `[core]\nexcludesFile = ${JSON.stringify(join(settings, 'list'))}` }, settings);
    vi.stubEnv('GIT_CONFIG_GLOBAL', join(settings, 'config'));
    onTestFinished(vi.unstubAllEnvs);
    expect(await filesUnder(folderWith(each('.git/HEAD a.md pay.private.md')))).toEqual(['a.md']);
  });

  test("a Maildir's dotted folders are mail, but not its trash or its bookkeeping", async () => {
    const folder = folderWith(
      each('cur/1 new/2 tmp/3 dovecot.index .Sent/cur/4 .Sent/new/5 .Trash/cur/6 .Trash/new/7 .notmuch/8'),
    );
    expect(await filesUnder(folder)).toEqual(['.Sent/cur/4', '.Sent/new/5', 'cur/1', 'new/2']);
  });

  test("what can't be read of a Maildir counts against the Maildir, under which its mail is on record", async () => {
    const folder = (path, list) => ({ kind: 'folder', path, name: path.split('/').at(-1), list });
    const failure = (path) => ({ kind: 'failed', path, name: path.split('/').at(-1), message: 'Denied.' });
    const blamed = async (...entries) =>
      (
        await all(
          walk(
            folder('/Mail', async () => entries),
            [],
          ),
        )
      ).map((found) => readOf(found).file.maildir);
    const unlisted = folder('/Mail/cur', () => Promise.reject(new Error('Denied.')));
    expect(
      await blamed(
        unlisted,
        folder('/Mail/new', async () => [failure('/Mail/new/1')]),
      ),
    ).toEqual(['/Mail', '/Mail']);
    expect(await blamed(failure('/Mail/cur'))).toEqual(['/Mail']);
  });
});

describe('archives', () => {
  const outcomes = async (zip) =>
    (await itemsIn('a.zip', zip)).map(({ path, text, message }) => `${path}: ${text ?? message}`);

  test('are read like folders, and so are those inside them', async () => {
    const zip = await zipOf({
      '.gitignore': '*.log',
      'a.log': 'No.',
      '__MACOSX/._b.txt': 'No.',
      'export/chat.html': 'No.',
      'export/conversations.json': '[]',
      'inner.zip': await zipOf({ 'é/b.txt': 'Yes.' }),
      'sheet.xlsx': await zipOf({ '[Content_Types].xml': '<Types/>' }),
    });
    expect(await outcomes(zip)).toEqual([
      'a.zip/.gitignore: It is hidden.',
      "a.zip/__MACOSX: It is a system's or an editor's own file.",
      'a.zip/a.log: Git ignores it.',
      'a.zip/export/chat.html: It is a side file of a chat export.',
      'a.zip/export/conversations.json: It is empty.',
      'a.zip/inner.zip/é/b.txt: Yes.',
      'a.zip/sheet.xlsx: It is in no format that can be imported.',
    ]);
  });

  test('one past a limit is refused before anything in it is read', async () => {
    const swollen = declaring(await zipOf({ 'a.txt': 'Fine.', 'b.txt': 'Vast.' }), 'b.txt', 4e9);
    expect(await outcomes(swollen)).toEqual([
      expect.stringMatching(/^a.zip: It unpacks to 4,001 MB, and the limit is 500 times/),
    ]);
    const half = declaring(await zipOf({ '.b': 'Vast.' }), '.b', 2e8);
    expect((await outcomes(await zipOf({ '1.zip': half, '2.zip': half }))).at(-1)).toMatch(
      /2.zip: It unpacks to 401 MB/,
    );
    let nested = await zipOf({ 'b.txt': 'Deep.' });
    for (let level = 0; level < 3; level++) nested = await zipOf({ 'n.zip': nested });
    expect(await outcomes(nested)).toEqual([expect.stringMatching(/inside 3 others, and the limit is 2/)]);
  });

  test('a damaged entry costs no other, and no name leads out of the archive', async () => {
    const zip = await zipOf({ 'a.txt': 'Sound.', 'xx/b.txt': 'Whole.' }, { compress: false });
    const altered = Buffer.from(zip.toString('latin1').replace('Sound', 'Round').replaceAll('xx/', '../'), 'latin1');
    expect(await outcomes(altered)).toEqual([expect.stringMatching(/a.txt: .*checksum/), 'a.zip/b.txt: Whole.']);
  });
});

describe('properties', () => {
  async function* inChunks(text, size) {
    const bytes = Buffer.from(text);
    for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
  }
  const textsOf = (...units) => fc.string({ unit: fc.constantFrom(...units), maxLength: 3_000, size: 'max' });

  test('mails and lines are the same wherever the chunks end', () =>
    fc.assert(
      fc.asyncProperty(fc.integer({ min: 3, max: 900 }), async (size) => {
        const mails = await all(mailsIn(inChunks(mboxOf(...MAILS, ...MAILS), size)));
        expect(mails.map(({ chunks }) => Buffer.concat(chunks).toString())).toEqual(
          [...MAILS, ...MAILS].map((one) => `${one}\n`),
        );
        const lines = await all(linesOf({ bytes: () => inChunks('é😀\r\n'.repeat(200), size) }));
        expect(lines.map(({ text }) => text)).toEqual([...Array(200).fill('é😀'), '']);
      }),
      { seed: 1 },
    ));

  test('the parts of a text join to it, and none makes more passages than it may', () => {
    const property = fc.property(
      textsOf('\n# h\nx', '\nh\n-\nx', '\n\n', '\r', 'word ', '😀', '陶'.repeat(90)),
      (text) => {
        const parts = partsOf(text, 40);
        expect(parts.join('')).toBe(text);
        for (const part of parts) {
          expect(part.isWellFormed()).toBe(true);
          expect(weightOf(part)).toBeLessThanOrEqual(40);
          if (part.trim()) expect(cutText(part).length).toBeLessThanOrEqual(weightOf(part));
        }
      },
    );
    fc.assert(property, { seed: 2, numRuns: 30 });
  });

  test('a fact is read back from its line', () => {
    const cell = fc.string({ unit: fc.constantFrom('a', '|', '\\', 'é'), minLength: 1 });
    const facts = fc.record(
      { subject: cell, predicate: cell, object: cell, objectKey: cell, subjectType: fc.constant('PERSON') },
      { requiredKeys: ['subject', 'predicate', 'object'] },
    );
    fc.assert(
      fc.property(facts, (fact) => void expect(factOn(lineOf(fact))).toEqual(fact)),
      { seed: 3 },
    );
  });

  test('mails make the same threads in any order', () => {
    const messages = [['a'], ['b', 'a'], ['c', 'b'], ['d', 'c'], ['y', 'x'], ['z', 'x'], ['a']].map(
      ([key, ...ancestors]) => ({
        mailbox: 'box',
        ancestors,
        labels: [],
        turn: { key, text: key, occurredAt: new Date(key.charCodeAt(0)).toISOString() },
      }),
    );
    const property = fc.property(fc.shuffledSubarray(messages, { minLength: messages.length }), (shuffled) => {
      const threads = new Threads();
      onTestFinished(() => threads.close());
      const read = [...threads.grouped(shuffled.map((message) => threads.add(message)))].flatMap((group) => [
        ...threads.read(group),
      ]);
      const shown = read.map(({ conversation: { key, turns } }) => `${key} ${turns.map(({ text }) => text).join('')}`);
      expect(shown.sort()).toEqual(['mail:a abcd', 'mail:x yz']);
    });
    fc.assert(property, { seed: 4, numRuns: 50 });
  });
});
