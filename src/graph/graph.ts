import { EventEmitter } from 'node:events';
import { noop } from 'es-toolkit';
import neo4j, {
  type Config,
  type DateTime,
  type Driver,
  isDateTime,
  Neo4jError,
  type QueryResult,
  type Session,
  type SessionConfig,
} from 'neo4j-driver';
import { DiskFull, Outage, ReverieError } from '../domain/errors.ts';
import type { Connection, LocalDatabase } from './connection.ts';
import type { Access } from './gate.ts';
import { type Call, isWrite, request, type StatementName } from './statements.ts';

/** Runs statements from `cypher/`, alone or inside a transaction. In rows, times are milliseconds and nulls are absent. */
export interface Runner {
  run<Row = unknown>(...call: Call<Row>): Promise<Row[]>;
}

export interface Transaction extends Runner {
  /** Runs a write in its turn without waiting for it, which saves a round trip. If it fails, so does what is awaited next. */
  send(...call: Call): void;
  /** Has `Graph.commits` emit this once the transaction is committed. */
  announce(topic: string): void;
  /** Runs as the transaction's last work. */
  beforeCommit(work: () => unknown): void;
  /** Runs once it is committed, before its caller goes on. */
  afterCommit(work: () => unknown): void;
}

const DEADLOCK_ATTEMPTS = 5;
const TOO_LARGE =
  "Neo4j hasn't the memory for this, and changed nothing. Send less at a time, or raise its heap (REVERIE_NEO4J_HEAP_MB).";
/** Neo4j has no code of its own for these. */
const NO_SPACE = /No space left on device|not enough space on the disk|Disk quota exceeded/;
const BROKEN = /critical error, and needs to be restarted|^Could not (?:append transaction|apply the transaction)/;
const UNREACHABLE = /^(?:ServiceUnavailable|SessionExpired|Neo\.TransientError\.General\.DatabaseUnavailable)$/;

export class Graph implements Runner {
  /** Only this process's. */
  readonly commits: EventEmitter = new EventEmitter().setMaxListeners(0);
  readonly #driver: Driver;
  readonly #local?: LocalDatabase;

  constructor(
    { url, user, password }: Connection,
    local?: LocalDatabase,
    config: Config = { disableLosslessIntegers: true },
  ) {
    this.#local = local;
    this.#driver = neo4j.driver(url, neo4j.auth.basic(user, password), {
      ...config,
      telemetryDisabled: true,
      notificationFilter: { minimumSeverityLevel: 'OFF' },
      connectionTimeout: 10_000,
    });
  }

  async run<Row = unknown>(...call: Call<Row>): Promise<Row[]> {
    const [name, parameters] = call as Call;
    const access = isWrite(name) ? 'write' : 'read';
    if (access === 'write') this.#local?.checkRoom();
    return await this.runText<Row>(...request(name, parameters), access).catch(blame(name));
  }

  /** For migrations, whose files hold several statements. */
  runText<Row = never>(text: string, parameters?: object, access: Access = 'write'): Promise<Row[]> {
    return this.inSession(access, async (session) => rowsOf(await withoutStack(() => session.run(text, parameters))));
  }

  /** `work` runs again after a deadlock, so it must have no effect outside the transaction. */
  transaction<Result>(work: (tx: Transaction) => Promise<Result>): Promise<Result> {
    return this.inSession('write', async (session) => {
      this.#local?.checkRoom();
      const tx = session.beginTransaction();
      const due = nothingDue();
      const result = await work(transactionIn(tx, due));
      for (const last of due.before) await last();
      await settle(due);
      await tx.commit();
      for (const topic of due.topics) this.commits.emit(topic);
      for (const next of due.after) await next();
      return result;
    });
  }

  /** Does the work, and then takes all of it back. */
  rehearse<Result>(work: (tx: Transaction) => Promise<Result>): Promise<Result> {
    return this.inSession('write', async (session) => {
      const due = nothingDue();
      const result = await work(transactionIn(session.beginTransaction(), due));
      await settle(due);
      return result;
    });
  }

  close(): Promise<void> {
    return this.#driver.close();
  }

  inSession<Result>(
    access: Access,
    work: (session: Session) => Promise<Result>,
    config?: SessionConfig,
  ): Promise<Result> {
    return this.#local?.gate.pass(access, () => this.#attempt(work, config)) ?? this.#attempt(work, config);
  }

  // The driver's own retries would also repeat a commit whose answer was lost, and store its documents twice.
  async #attempt<Result>(work: (session: Session) => Promise<Result>, config?: SessionConfig): Promise<Result> {
    for (let attempt = 1; ; attempt++) {
      const session = this.#driver.session({ fetchSize: -1, ...config });
      try {
        return await work(session);
      } catch (error) {
        if (!(error instanceof Neo4jError)) throw error;
        this.#checkOutage(error);
        if (error.code.includes('OutOfMemory')) throw new ReverieError('LIMIT_EXCEEDED', TOO_LARGE, { cause: error });
        if (!error.code.endsWith('DeadlockDetected') || attempt === DEADLOCK_ATTEMPTS) throw error;
      } finally {
        // This also rolls back a transaction that is still open.
        await session.close();
      }
    }
  }

  #checkOutage(cause: Neo4jError): void {
    const { code, message } = cause;
    // A caller's mistake may quote their own words.
    if (code.startsWith('Neo.ClientError')) return;
    const isBroken = BROKEN.test(message);
    if (isBroken) this.#local?.restart();
    if (isBroken || UNREACHABLE.test(code) || code.startsWith('Neo.DatabaseError')) this.#local?.checkRoom();
    if (NO_SPACE.test(message)) throw new DiskFull("Neo4j's disk is full. Free some space on it.", { cause });
    if (isBroken && !this.#local)
      throw new Outage("Neo4j couldn't write its files, as when its disk is full. See to that, and restart it.", {
        cause,
      });
    if (isBroken || UNREACHABLE.test(code))
      throw new Outage("Neo4j isn't answering. Try again when it is back.", { cause });
  }
}

interface Due {
  topics: Set<string>;
  sent: Promise<unknown>[];
  before: (() => unknown)[];
  after: (() => unknown)[];
}

const nothingDue = (): Due => ({ topics: new Set(), sent: [], before: [], after: [] });

async function settle({ sent }: Due): Promise<void> {
  for (const write of sent.splice(0)) await write;
}

function transactionIn(tx: ReturnType<Session['beginTransaction']>, due: Due): Transaction {
  let latest: Promise<unknown> = Promise.resolve();
  const start = (name: StatementName, parameters?: object): Promise<QueryResult> => {
    const [asked, previous] = [request(name, parameters), latest];
    // The driver gives one error to the statement that failed and to all after it, in no fixed order.
    const result = withoutStack(() => tx.run(...asked)).catch((error: Error) =>
      previous.then(() => blame(name)(error)),
    );
    // It is awaited later, after those before it, so that the first failure is the one that is thrown.
    latest = result.catch(noop);
    return result;
  };
  return {
    run: async (...call) => {
      const [name, parameters] = call as Call;
      const result = start(name, parameters);
      await settle(due);
      return rowsOf(await result);
    },
    send: (...[name, parameters]) => due.sent.push(start(name, parameters)),
    announce: (topic) => due.topics.add(topic),
    beforeCommit: (work) => due.before.push(work),
    afterCommit: (work) => due.after.push(work),
  };
}

/** The driver writes out a stack for every statement, in case it fails. That is a twentieth of a recall's work here. */
function withoutStack<Result>(start: () => Result): Result {
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    return start();
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}

/** The log has the statement's name in place of Neo4j's message, which quotes it and its values. */
const blame =
  (name: string) =>
  (error: Error): never => {
    if ('statement' in error) throw error;
    Error.captureStackTrace(error);
    throw Object.assign(error, { statement: name });
  };

/** A parameter that arrives as a native `datetime`, in UTC. */
export function dateTime(ms: number): DateTime<number>;
export function dateTime(ms: number | undefined): DateTime<number> | undefined;
export function dateTime(ms: number | undefined): DateTime<number> | undefined {
  if (ms === undefined) return undefined;
  const at = new Date(ms);
  const day = [at.getUTCFullYear(), at.getUTCMonth() + 1, at.getUTCDate()] as const;
  const time = [at.getUTCHours(), at.getUTCMinutes(), at.getUTCSeconds(), at.getUTCMilliseconds() * 1e6] as const;
  return new neo4j.types.DateTime(...day, ...time, 0);
}

/** For statements that always return one row. */
export function only<Row>(rows: Row[]): Row {
  if (rows.length !== 1) throw new Error(`Expected one row from Neo4j, and got ${rows.length}.`);
  return rows[0] as Row;
}

export function isDeletedMeanwhile(error: unknown): boolean {
  return error instanceof Neo4jError && error.code === 'Neo.ClientError.Statement.EntityNotFound';
}

function rowsOf<Row>({ records }: QueryResult): Row[] {
  return records.map((record) => {
    const row: Record<PropertyKey, unknown> = {};
    for (const [at, column] of record.keys.entries()) {
      const value = record.get(at);
      if (value !== null) row[column] = plain(value);
    }
    return row as Row;
  });
}

function plain(value: unknown): unknown {
  if (value === null) return undefined;
  if (typeof value !== 'object' || ArrayBuffer.isView(value)) return value;
  if (Array.isArray(value)) return value.map(plain);
  if (isDateTime(value)) return value.toStandardDate().getTime();
  const object: Record<string, unknown> = {};
  for (const [key, entry] of Object.entries(value)) if (entry !== null) object[key] = plain(entry);
  return object;
}
