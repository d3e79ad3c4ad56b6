import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import envPaths, { type Paths } from 'env-paths';
import { z } from 'zod';
import { LIMITS } from '../domain/limits.ts';
import { DEFAULT_SPACE, SPACE_NAME, SPACE_NAME_RULE } from '../domain/space.ts';

export interface Definition<Value = unknown> {
  /** What the flag's value is called in help. */
  placeholder: string;
  meaning: string;
  /** Finishes the sentence "It must be ...". */
  rule: string;
  schema: z.ZodType<Value>;
  /** Never shown in a message. */
  secret?: boolean;
}

type Kind<Value> = Omit<Definition<Value>, 'meaning'>;

const HUB_NAME = /^\w[\w.-]*\/\w[\w.-]*$/;
export const folders: Paths = envPaths('reverie', { suffix: '' });
const absolute = (path: string): string => resolve(path.replace(/^~(?=$|[/\\])/, () => homedir()));

const folder: Kind<string> = { placeholder: 'folder', rule: 'a path', schema: z.string().min(1).transform(absolute) };
const word: Kind<string> = { placeholder: 'name', rule: 'a name with no spaces', schema: z.string().regex(/^\S+$/) };
const password: Kind<string> = { placeholder: 'password', rule: 'text', schema: z.string().min(1), secret: true };
const key: Kind<string> = {
  placeholder: 'key',
  rule: 'visible ASCII with no spaces',
  schema: z.string().regex(/^[!-~]+$/),
  secret: true,
};
const yesOrNo: Kind<boolean> = {
  placeholder: 'true|false',
  rule: 'true or false',
  schema: z.union([z.boolean(), z.stringbool()]),
};

const LOG_LEVELS = ['debug', 'info', 'warn', 'error'] as const;
const logLevel: Kind<(typeof LOG_LEVELS)[number]> = {
  placeholder: 'level',
  rule: `one of ${LOG_LEVELS.join(', ')}`,
  schema: z.enum(LOG_LEVELS),
};
const origin = z
  .url({ protocol: /^https?$/ })
  .transform((url) => new URL(url))
  .refine(({ href, origin }) => href === `${origin}/` && !origin.includes('*'))
  .transform(({ origin }) => origin);
const origins: Kind<string[]> = {
  placeholder: 'origins',
  rule: 'origins such as https://app.example.com, with no path or *, and commas between them',
  schema: z
    .union([z.array(z.string()), z.string().transform((list) => list.split(/[\s,]+/).filter(Boolean))])
    .pipe(z.array(origin)),
};

function wholeNumber(placeholder: string, least: number, most: number): Kind<number> {
  const number = z.union([z.number(), z.string().regex(/^\d+$/).transform(Number)]);
  return {
    placeholder,
    rule: `a whole number from ${least} to ${most}`,
    schema: number.pipe(z.int().min(least).max(most)),
  };
}

function address(protocol: RegExp, example: string): Kind<string> {
  const schema = z.url({ protocol, hostname: /./ }).refine((url) => !url.includes('@'));
  // A mistyped one may hold a password.
  return { placeholder: 'url', rule: `a URL such as ${example}, with no user or password in it`, schema, secret: true };
}

function model(other: RegExp, otherRule: string): Kind<string> {
  const located = z
    .string()
    .min(1)
    .transform((name) => (!other.test(name) && existsSync(absolute(name)) ? absolute(name) : name));
  const schema = located.refine((name) => other.test(name) || HUB_NAME.test(name) || existsSync(name));
  return {
    placeholder: 'model',
    rule: `a Hugging Face name such as owner/model, an existing folder, or ${otherRule}`,
    schema,
  };
}

function setting<Value>(kind: Kind<Value>, meaning: string, fallback: Value): Definition<Value> {
  return { ...kind, meaning, schema: kind.schema.default(fallback as never) };
}

function optional<Value>(kind: Kind<Value>, meaning: string): Definition<Value | undefined> {
  return { ...kind, meaning, schema: kind.schema.optional() };
}

const http = (example: string): Kind<string> => address(/^https?$/, example);

/** `neo4jUrl` is the flag `--neo4j-url`, the variable `REVERIE_NEO4J_URL`, and `neo4j_url` in reverie.toml. */
export const SETTINGS = {
  home: setting(folder, 'the local database and its logs', folders.data),
  cache: setting(folder, 'downloaded jars and models', folders.cache),
  host: setting({ ...word, placeholder: 'address' }, 'the address to listen on', '127.0.0.1'),
  port: setting(wholeNumber('number', 0, 65_535), 'the port to listen on; 0 picks a free one', 4000),
  adminKey: optional(key, "the operator's key; with it every request needs a key, and any host but loopback needs it"),
  allowedOrigins: setting(origins, 'web pages that may call the server', []),
  logLevel: setting(logLevel, 'the least that is logged; debug has a line for each request', 'info'),
  auditDays: setting(wholeNumber('days', 1, LIMITS.days), 'how long the audit keeps a change', 90),
  queueLimit: setting(wholeNumber('jobs', 1, 100_000_000), 'the pending jobs at which a space refuses writes', 100_000),
  neo4jUrl: optional(
    address(/^(?:bolt|neo4j)(?:\+s|\+ssc)?$/, 'bolt://localhost:7687'),
    'your own Neo4j, in place of the local one',
  ),
  neo4jUser: setting(word, "that Neo4j's user", 'neo4j'),
  neo4jPassword: optional(password, "that user's password"),
  neo4jHeapMb: setting(
    wholeNumber('megabytes', 256, 1_000_000),
    "the most that the local Neo4j's heap may grow to",
    1024,
  ),
  qdrantUrl: optional(http('http://localhost:6333'), 'keep vectors in this Qdrant, in place of the embedded store'),
  qdrantKey: optional(key, "that Qdrant's API key"),
  vectorMemoryMb: setting(wholeNumber('megabytes', 1, 2048), 'the most memory for the embedded vector index', 512),
  rankingMemoryMb: setting(
    wholeNumber('megabytes', 1, 2048),
    'the most memory for the words and order of passages',
    384,
  ),
  projectionMemoryMb: setting(
    wholeNumber('megabytes', 16, 1_000_000),
    "the most of Neo4j's heap for PageRank's projections",
    128,
  ),
  ollamaUrl: setting(http('http://127.0.0.1:11434'), 'used only when a model names Ollama', 'http://127.0.0.1:11434'),
  embedder: setting(
    model(/^ollama:\S+$/, 'ollama:NAME'),
    'a Hugging Face name, a folder, or ollama:NAME',
    'Xenova/all-MiniLM-L6-v2',
  ),
  languageModel: optional(word, 'an Ollama model that extracts facts beside the grammar'),
  modelContextTokens: setting(wholeNumber('tokens', 2_048, 1_000_000), "that model's context window", 4_096),
  modelTimeoutSeconds: setting(wholeNumber('seconds', 1, 86_400), 'how long one call to it may take', 600),
  reranker: setting(
    model(/^none$/, 'none'),
    'a cross-encoder: a Hugging Face name, a folder, or none',
    'Xenova/ms-marco-MiniLM-L-6-v2',
  ),
  autoDream: setting(yesOrNo, 'dream when a space is idle and has changed', true),
  dreamSeconds: setting(wholeNumber('seconds', 1, LIMITS.dreamSeconds), 'how long one dream may work', 1_800),
  dreamTokens: setting(
    wholeNumber('tokens', 0, LIMITS.dreamTokens),
    'how many tokens one dream may spend on the language model',
    500_000,
  ),
  dreamStatements: setting(yesOrNo, 'have dreams write propositions, context lines and likely questions', false),
  url: optional(
    http('http://127.0.0.1:4000'),
    "the server's address; by default, the one at the host and port settings",
  ),
  space: setting(
    { ...word, rule: SPACE_NAME_RULE, schema: z.string().regex(SPACE_NAME) },
    'the space to work in',
    DEFAULT_SPACE,
  ),
  key: optional(key, 'the key to send to the server'),
} satisfies Record<string, Definition>;

export type SettingName = keyof typeof SETTINGS;

/** What any folder's file may set. The others decide where text and keys go, who may connect, or what is kept. */
export const HARMLESS: ReadonlySet<SettingName> = new Set([
  'logLevel',
  'queueLimit',
  'neo4jHeapMb',
  'vectorMemoryMb',
  'rankingMemoryMb',
  'projectionMemoryMb',
  'modelContextTokens',
  'modelTimeoutSeconds',
  'autoDream',
  'dreamSeconds',
  'dreamTokens',
  'dreamStatements',
  'space',
] as const);

export type Settings = {
  [Name in SettingName]: (typeof SETTINGS)[Name] extends Definition<infer Value> ? Value : never;
};
