import { Neo4jError, type Transaction } from 'neo4j-driver';
import { badInput, ReverieError } from '../../domain/errors.ts';
import { LIMITS } from '../../domain/limits.ts';
import type { Connection, LocalDatabase } from '../connection.ts';
import { Graph } from '../graph.ts';
import { checkPlan, checkText, forbidden } from './guard.ts';
import { toJson, toParameter } from './values.ts';

export interface CypherRequest {
  query: string;
  parameters: object;
  limit: number;
  timeoutSeconds: number;
}

export interface CypherResult {
  columns: string[];
  rows: unknown[][];
  truncated: boolean;
}

/** How to reach the database with other tools. */
export interface BoltAddress {
  url: string;
  user: string;
  /** Only for the local Neo4j. */
  passwordFile?: string;
}

const ROWS_PER_FETCH = 200;

export function tooSlow(seconds: number): ReverieError {
  return new ReverieError('LIMIT_EXCEEDED', `query ran for over ${seconds} s. Narrow it, or raise timeoutSeconds.`);
}

/** Runs other people's Cypher, on connections of its own, which read integers without loss. */
export class Analyst {
  readonly address: BoltAddress;
  readonly #graph: Graph;

  constructor(connection: Connection, local?: LocalDatabase) {
    const { url, user, passwordFile } = connection;
    this.address = { url, user, passwordFile };
    this.#graph = new Graph(connection, local, { useBigInt: true });
  }

  async run({ query, parameters, limit, timeoutSeconds }: CypherRequest): Promise<CypherResult> {
    checkText(query);
    const values = toParameter(parameters);
    const config = { defaultAccessMode: 'READ', fetchSize: ROWS_PER_FETCH } as const;
    try {
      return await this.#graph.inSession(
        'read',
        async (session) => {
          const tx = session.beginTransaction({ timeout: timeoutSeconds * 1000 });
          const { summary } = await tx.run(`EXPLAIN ${query}`, values);
          if (summary.database.name === 'system') throw forbidden('administers the database');
          if (summary.plan) checkPlan(summary.plan);
          if (summary.queryType !== 'r') throw forbidden('writes');
          return await readRows(tx, query, values, limit);
        },
        config,
      );
    } catch (error) {
      throw error instanceof Neo4jError ? explain(error, timeoutSeconds) : error;
    }
  }

  close(): Promise<void> {
    return this.#graph.close();
  }
}

async function readRows(tx: Transaction, query: string, values: unknown, limit: number): Promise<CypherResult> {
  const result = tx.run(query, values);
  const columns = await result.keys();
  const rows: unknown[][] = [];
  let size = 0;
  for await (const record of result) {
    const row = [...record.values()].map(toJson);
    size += Buffer.byteLength(JSON.stringify(row));
    if (rows.length === limit || size > LIMITS.cypherBytes) return { columns, rows, truncated: true };
    rows.push(row);
  }
  return { columns, rows, truncated: false };
}

/** The query is the caller's own, so Neo4j's words about it are the most useful. */
function explain(error: Neo4jError, timeoutSeconds: number): ReverieError {
  if (/TimedOut|Terminated/.test(error.code)) return tooSlow(timeoutSeconds);
  if (/AccessMode|Forbidden|Administration/.test(error.code)) return forbidden('writes or administers');
  const [reason = ''] = error.message.split('\n');
  // Neo4j counts from the EXPLAIN that was put before the query.
  const placed = reason.replace(
    /\(line (\d+), column (\d+) \(offset: \d+\)\)/,
    (_, line, column) => `(line ${line}, column ${line === '1' ? column - 'EXPLAIN '.length : column})`,
  );
  return badInput(`query failed: ${placed}`);
}
