import { execFile } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { omitBy, sum } from 'es-toolkit';
import { Pool } from 'undici';
import { ServerProcess } from '../chaos/server-process.ts';
import { failureIn, type Request } from '../src/client/client.ts';
import type { Connection } from '../src/graph/connection.ts';

/** `reverie serve` with a temporary home and its local Neo4j. Of the user's settings it takes only the cache. */
export class Server {
  readonly home: string = mkdtempSync(join(tmpdir(), 'reverie-bench-'));
  readonly #process: ServerProcess;
  #pool?: Pool;

  constructor(cache: string) {
    this.#process = new ServerProcess(this.home, {
      ...omitBy(process.env, (_, name) => /^(REVERIE|npm)_/i.test(String(name))),
      REVERIE_HOME: this.home,
      REVERIE_CACHE: cache,
      REVERIE_AUTO_DREAM: 'false',
    });
  }

  async start(): Promise<void> {
    await this.#process.start();
    this.#pool = new Pool(this.#process.url);
  }

  async stop(): Promise<void> {
    await this.#pool?.destroy();
    await this.#process.end('SIGTERM');
  }

  async discard(): Promise<void> {
    await this.stop();
    await rm(this.home, { recursive: true, force: true, maxRetries: 5 });
  }

  /** Not by `fetch`, whose own work would be timed too, and on the server's cores. */
  inSpace(space: string): Request {
    const { key } = this.#process;
    const headers = {
      'content-type': 'application/json',
      'reverie-space': space,
      ...(key && { authorization: `Bearer ${key}` }),
    };
    return async <Result>(operation: object, variables: unknown): Promise<Result> => {
      if (!this.#pool) throw new Error("The server hasn't started.");
      const body = JSON.stringify({ query: operation.toString(), variables });
      const response = await this.#pool.request({ path: '/graphql', method: 'POST', headers, body });
      const { data, errors } = (await response.body.json()) as { data: Result; errors?: [{ message: string }] };
      if (errors) throw failureIn(errors[0]);
      return data;
    };
  }

  async connection(): Promise<Connection> {
    const address = /^server\.bolt\.listen_address=(.+)$/m.exec(await this.#neo4jFile('conf', 'neo4j.conf'))?.[1];
    return { url: `bolt://${address}`, user: 'neo4j', password: await this.#neo4jFile('password') };
  }

  /** In megabytes of a million bytes. */
  async residentMb(): Promise<{ server: number; neo4j: number; total: number }> {
    const sizes = await Promise.all([String(this.#process.pid), await this.#neo4jFile('pid')].map(residentMbOf));
    const [server, neo4j] = sizes as [number, number];
    return { server, neo4j, total: sum(sizes) };
  }

  async #neo4jFile(...path: string[]): Promise<string> {
    return (await readFile(join(this.home, 'neo4j', ...path), 'utf8')).trim();
  }
}

async function residentMbOf(pid: string): Promise<number> {
  const { stdout } = await promisify(execFile)('ps', ['-o', 'rss=', '-p', pid]);
  return (Number.parseInt(stdout, 10) * 1024) / 1e6;
}
