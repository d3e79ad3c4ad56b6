import { tmpdir } from 'node:os';
import { resolve } from 'node:path';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { onTestFinished } from 'vitest';
import { bareEnvironment } from './command.ts';

/** The official client. `call` gives a reply's text, and throws that of an error. */
export async function agentOver(transport, options) {
  const client = new Client({ name: 'test', version: '1' }, options);
  onTestFinished(() => client.close());
  await client.connect(transport);
  async function call(name, input = {}) {
    const { content, isError } = await client.callTool({ name, arguments: input }, { timeout: 170_000 });
    if (isError) throw new Error(content[0].text);
    return content[0].text;
  }
  return { client, call, read: async (uri) => (await client.readResource({ uri })).contents[0].text };
}

export function agentOverStdio(flags, { env, cwd = tmpdir() } = {}) {
  const args = [resolve('bin/reverie.js'), 'mcp', ...flags];
  const launch = { command: process.execPath, args, cwd, env: { ...bareEnvironment, ...env }, stderr: 'ignore' };
  return agentOver(new StdioClientTransport(launch));
}

export function agentOverHttp(url, { query = 'space=test', headers, ...options } = {}) {
  const address = new URL(`${url}/mcp?${query}`);
  return agentOver(new StreamableHTTPClientTransport(address, { requestInit: { headers } }), options);
}

export const idIn = (reply) => /\[([\da-f]{8})\]/.exec(reply)[1];
export const confirmIn = (preview) => /confirm: "(\w+)"/.exec(preview)[1];
export const recallIdIn = (reply) => /^recallId for feedback: (.*)$/m.exec(reply)?.[1];
export const hitsIn = (reply) =>
  [...reply.matchAll(/^> \[([\da-f]{8})\] .*?: (".*")$/gm)].map(([, id, text]) => ({ id, text: JSON.parse(text) }));
