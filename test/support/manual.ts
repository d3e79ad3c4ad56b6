// The manual's examples, and what the tests do with each.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import MarkdownIt from 'markdown-it';
import { temporaryFolder } from './command.ts';

export const MANUAL_URL = 'http://127.0.0.1:4000';

const matching = (language, pattern) => (example) => example.language === language && pattern.test(example.text);
const any = (language) => matching(language, /./);
const textUnder =
  (...sections) =>
  ({ language, section }) =>
    language === 'text' && sections.includes(section);

/** Each with the reason. test/core/cli.test.ts still parses the `reverie` commands among them. */
const NOT_RUN = {
  'runs until it is stopped': matching('sh', /^(?:npx )?reverie (?:serve|import --watch)\b|\bnpx vite\b/),
  'is slow, and cli-curate.test.ts runs it': matching('sh', /^(?:npx )?reverie demo$/),
  'needs Docker or Ollama': matching('sh', /^(?:docker compose|ollama|cd docker)\b|> \.env\)?$/),
  'needs PyTorch, and half an hour': matching('sh', /\btrain\/reader\//),
  'is a diagram or a list': textUnder(
    'concepts#concepts',
    'architecture#the-graph',
    'graph#model',
    'evaluation#public-suites',
  ),
  'is output with made-up ids or counts': textUnder('recall#context', 'mcp#tools', 'import#import'),
};

/** test/api/docs.test.ts runs these. */
export const ON_A_SERVER = {
  graphql: any('graphql'),
  cypher: any('cypher'),
  command: matching('sh', /^(?:npx )?reverie /),
  curl: matching('sh', /^curl /),
  client: matching('ts', /from 'reverie\/client'/),
  feature: matching('ts', /^\/\/ src\/recall\/features\//),
  pass: matching('ts', /^\/\/ jobs\/dream\//),
  table: any('csv'),
  summary: textUnder('dreams#dreams'),
  'HTTP entry': matching('sh', /^claude mcp add --transport http /),
};

/** test/core/manual.test.ts checks these. */
const WITHOUT_A_SERVER = {
  importer: matching('ts', /^\/\/ src\/importers\/formats\//),
  'settings file': any('toml'),
  variable: matching('sh', /^export REVERIE_\w+=/),
  script: matching('sh', /^(?:REVERIE_\w+=\S+ )*npm (?:start|test|run)\b/),
  'stdio entry': matching('sh', /^claude mcp add .*-- node /),
  'client file': matching('json', /^\{\s*"(?:mcpServers|servers|hooks)"/),
  suite: matching('json', /"questions"/),
  codegen: matching('json', /"documentMode"/),
};

const KINDS = Object.entries({ ...NOT_RUN, ...ON_A_SERVER, ...WITHOUT_A_SERVER });

/** As GitHub makes it. */
const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');

/** A shell block gives an example for each command, without its comment. */
const textsIn = ({ info, content }) =>
  info === 'sh'
    ? content
        .replaceAll('\\\n', '')
        .split('\n')
        .map((line) => line.replace(/(?:^| +)# .*/, ''))
        .filter(Boolean)
    : [content];

function readPage(path) {
  const page = path.replace(/^docs\/|\.md$/g, '');
  const tokens = new MarkdownIt().parse(readFileSync(path, 'utf8'), {});
  const [anchors, examples] = [[], []];
  for (const [at, token] of tokens.entries()) {
    if (token.type === 'heading_open') anchors.push(anchorOf(tokens[at + 1].content));
    for (const text of token.type === 'fence' ? textsIn(token) : []) {
      const example = { page, section: `${page}#${anchors.at(-1)}`, language: token.info, text };
      examples.push({ ...example, kind: KINDS.find(([, fits]) => fits(example))?.[0] });
    }
  }
  const links = tokens
    .flatMap(({ children }) => children ?? [])
    .flatMap((token) => token.attrGet('href') ?? token.attrGet('src') ?? []);
  return { path, anchors, links, examples };
}

const inDocs = readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : []));
export const PAGES = ['README.md', 'CHANGELOG.md', ...inDocs].map(readPage);
export const EXAMPLES = PAGES.flatMap(({ examples }) => examples);

/** Throws if there is none, so that no check passes for want of an example. */
export function examplesOf(kind, page) {
  const found = EXAMPLES.filter((example) => example.kind === kind && (!page || example.page === page));
  if (found.length === 0) throw new Error(`${page ?? 'The manual'} has no example of the kind "${kind}".`);
  return found;
}

/** Splits a command as a shell would. It knows quotes and `< FILE`, and refuses any other operator. */
export function wordsOf(line) {
  return [...line.matchAll(/"([^"]*)"|'([^']*)'|\S+/g)].map(([word, double, single]) => {
    if (double === undefined && single === undefined && /[|&;>$]/.test(word))
      throw new Error(`"${word}" needs a real shell, in: ${line}`);
    return double ?? single ?? word;
  });
}

/** Where a TypeScript example says that it belongs, in its first line. */
export const homeOf = ({ text }) => /^\/\/ (\S+\.ts)\n/.exec(text)?.[1];

/** Loads a TypeScript example as if it stood in its place. */
export function load(example) {
  const from = (path) => `from ${JSON.stringify(path)}`;
  const file = join(temporaryFolder(), 'example.ts');
  const source = example.text
    .replace(/from '(\..*)'/g, (_, path) => from(resolve(dirname(homeOf(example)), path)))
    .replace("from 'reverie/client'", from(resolve('src/client/index.ts')));
  writeFileSync(file, source);
  return import(file);
}
