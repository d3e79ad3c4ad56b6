import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkSettings } from '../../src/server/check-settings.ts';
import { readSettings, SETTING_NAMES, variableOf } from '../../src/settings/read.ts';
import { temporaryFolder } from '../support/command.ts';

function read({ flags, environment = {}, file = '' }) {
  const config = join(temporaryFolder(), 'reverie.toml');
  writeFileSync(config, file);
  const settings = readSettings(SETTING_NAMES, { flags: { ...flags, config }, environment });
  checkSettings(settings);
  return settings;
}

test('a flag beats a variable, which beats the file, which beats the default', () => {
  const [flags, environment, file] = [{ port: '1' }, { REVERIE_PORT: '2' }, 'port = 3'];
  const sources = [
    { flags, environment, file },
    { environment, file },
    { environment: { REVERIE_PORT: '' }, file },
    {},
  ];
  expect(sources.map((given) => read(given).port)).toEqual([1, 2, 3, 4000]);
});

test('a file saved on Windows reads the same', () => {
  expect(read({ file: '\ufeffauto_dream = false\r\nneo4j_user = "ada"\r\n' })).toMatchObject({
    autoDream: false,
    neo4jUser: 'ada',
  });
});

test.each([
  [{ REVERIE_PORT: '80a' }, 'REVERIE_PORT is "80a". It must be a whole number from 0 to 65535.'],
  [{ REVERIE_AUTO_DREAM: 'maybe' }, 'REVERIE_AUTO_DREAM is "maybe". It must be true or false.'],
  [{ REVERIE_NEO4J_URL: 'http://localhost:7474' }, /^REVERIE_NEO4J_URL .* bolt:\/\//],
  [{ REVERIE_QDRANT_URL: 'localhost:6333' }, /^REVERIE_QDRANT_URL .* http:\/\//],
  [{ REVERIE_EMBEDDER: './no/such/folder' }, /^REVERIE_EMBEDDER .* an existing folder/],
  [{ REVERIE_EMBEDDER: 'ollama:' }, /^REVERIE_EMBEDDER .* ollama:NAME/],
  [{ REVERIE_RERANKER: 'off' }, /^REVERIE_RERANKER .* or none/],
  [{ REVERIE_SPACE: '' }, /^REVERIE_SPACE is ""/],
  [{ REVERIE_HOST: '0.0.0.0' }, /Set REVERIE_ADMIN_KEY/],
  [{ REVERIE_QDRANT_KEY: 'k' }, /without REVERIE_QDRANT_URL/],
])('%j is refused', (environment, message) => {
  expect(() => read({ environment })).toThrow(message);
});

test.each([
  ['prot = 1', /has "prot", which is no setting/],
  ['port = 1\nport 2', /reverie\.toml, line 2/],
  ['port = true', /^port in .*reverie\.toml is true/],
  [Buffer.from('\ufeffport = 1', 'utf16le'), /must be a TOML file in UTF-8/],
])('the file %j is refused', (file, message) => {
  expect(() => read({ file })).toThrow(message);
});

test.each([
  { environment: { REVERIE_ADMIN_KEY: 'hunter2 x' } },
  { environment: { REVERIE_NEO4J_URL: 'bolt://me:hunter2@db' } },
  { file: 'admin_key = hunter2' },
])('a message never shows a secret: %j', (sources) => {
  expect(() => read(sources)).toThrow(/^(?!.*hunter2).* It must be/s);
});

test('every setting is documented', () => {
  const page = readFileSync('docs/settings.md', 'utf8');
  expect(SETTING_NAMES.map(variableOf).filter((variable) => !page.includes(`\`${variable}\``))).toEqual([]);
});
