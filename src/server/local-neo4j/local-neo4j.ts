import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdir, realpath } from 'node:fs/promises';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { SetupError } from '../../domain/errors.ts';
import type { Log } from '../../domain/log.ts';
import type { Connection, LocalDatabase, Spare } from '../../graph/connection.ts';
import { Gate } from '../../graph/gate.ts';
import { writeConfiguration } from './configuration.ts';
import { checkRoom, checkRoomForCopy, hasRoomToStart } from './disk.ts';
import type { Installation } from './jars.ts';
import { javaOptions } from './java-options.ts';
import { ensurePassword, passwordFileIn } from './password.ts';
import { killNeo4j, type Launch, spawnNeo4j, stopEarlierNeo4j, stopNeo4j, waitUntilReady } from './process.ts';
import { commitSpare, installSpare, removeOldFiles, removeTree, spareHomeIn } from './spare-files.ts';

export interface LocalOptions extends Installation {
  java: string;
  /** The caller holds its lock. */
  home: string;
  heapMb: number;
  /** Further lines of `neo4j.conf`. */
  tuning?: Record<string, string>;
  environment: NodeJS.ProcessEnv;
  log: Log;
  /** Neo4j died, and starting it again failed. */
  onLost(error: unknown): void;
}

const LOOK_FOR_ROOM_MS = 1_000;
/** It is only filled, and old transaction logs go only at a checkpoint. */
const SPARE_TUNING = { 'server.memory.pagecache.size': '128m', 'db.checkpoint.interval.time': '15s' };

/** A Neo4j that runs as this process's child, on loopback, and is started again if it dies. */
export class LocalNeo4j implements LocalDatabase {
  readonly gate: Gate = new Gate();
  readonly #options: LocalOptions;
  #neo4jHome = '';
  #launch?: Launch;
  #child?: Promise<ChildProcess>;
  /** The child that is ready, and that is started again if it ends. */
  #serving?: ChildProcess;
  #stopping = false;

  constructor(options: LocalOptions) {
    this.#options = options;
  }

  async start(): Promise<Connection> {
    return (await this.launch()).connecting;
  }

  /** Resolves as soon as the process is under way. */
  async launch(): Promise<{ connecting: Promise<Connection> }> {
    const { java, classPath, plugins, home, heapMb, tuning, environment, log } = this.#options;
    const neo4jHome = join(await realpath(home), 'neo4j');
    this.#neo4jHome = neo4jHome;
    await stopEarlierNeo4j(neo4jHome);
    await stopEarlierNeo4j(join(spareHomeIn(neo4jHome), 'neo4j'));
    await removeTree(spareHomeIn(neo4jHome));
    if (!hasRoomToStart(existsSync(this.#data) ? this.#data : home))
      throw new SetupError(`The disk of ${home} is full. Free some space, or set REVERIE_HOME to another folder.`);
    await mkdir(this.#data, { recursive: true, mode: 0o700 });
    const port = await freePort();
    await writeConfiguration(neo4jHome, plugins, port, tuning);
    const password = await ensurePassword(java, classPath, neo4jHome, environment);
    const connection = {
      url: `bolt://127.0.0.1:${port}`,
      user: 'neo4j',
      password,
      passwordFile: passwordFileIn(neo4jHome),
    };
    this.#launch = { java, classPath, neo4jHome, options: javaOptions(heapMb, environment), connection, log };
    return { connecting: this.#run().then(() => connection) };
  }

  get #data(): string {
    return join(this.#neo4jHome, 'data');
  }

  checkRoom(): void {
    checkRoom(this.#data);
  }

  restart(): void {
    // What it acknowledged is in its log, and it can write nothing more.
    this.#serving?.kill('SIGKILL');
  }

  async startSpare(stopping: AbortSignal): Promise<Spare> {
    const home = spareHomeIn(this.#neo4jHome);
    await checkRoomForCopy(join(this.#data, 'databases', 'neo4j'));
    await removeTree(home);
    await mkdir(home, { mode: 0o700 });
    const onLost = (err: unknown): void => this.#options.log.warn({ err }, "A scrub's Neo4j was lost.");
    const spare = new LocalNeo4j({ ...this.#options, home, tuning: SPARE_TUNING, onLost });
    const stop = (): Promise<void> => spare.stop();
    const discard = async (): Promise<void> => {
      stopping.removeEventListener('abort', stop);
      await stop();
      await removeTree(home);
    };
    stopping.addEventListener('abort', stop);
    try {
      stopping.throwIfAborted();
      return { connection: await spare.start(), stop, discard, takeOver: () => this.#takeOver() };
    } catch (error) {
      await discard();
      throw error;
    }
  }

  async stop(): Promise<void> {
    this.#stopping = true;
    // A failure to spawn has been reported by `start`, and leaves nothing to stop.
    await this.#child?.then(stopNeo4j, () => undefined);
  }

  async #takeOver(): Promise<void> {
    const child = this.#serving;
    if (!child) throw new SetupError('The local Neo4j is starting again, so its files were left as they are.');
    this.#serving = undefined;
    await killNeo4j(child);
    try {
      await commitSpare(this.#neo4jHome);
    } finally {
      await this.#runAgain();
    }
    if (!this.#serving) throw new SetupError("The local Neo4j didn't start on its new files.");
  }

  async #run(): Promise<void> {
    const launch = this.#launch as Launch;
    await installSpare(launch.neo4jHome);
    if (this.#stopping) throw new SetupError('The local Neo4j was stopped while starting.');
    this.#child = spawnNeo4j(launch);
    const child = await this.#child;
    try {
      await waitUntilReady(child, launch, () => !hasRoomToStart(this.#data));
    } catch (error) {
      await killNeo4j(child);
      throw error;
    }
    this.#serving = child;
    child.once('exit', (code, signal) => {
      if (this.#stopping || this.#serving !== child) return;
      this.#serving = undefined;
      launch.log.warn({ code, signal }, 'The local Neo4j stopped. Starting it again.');
      void this.#runAgain();
    });
    await removeOldFiles(launch.neo4jHome);
  }

  /** A full disk is waited out. Any other failure is final. */
  async #runAgain(): Promise<void> {
    try {
      for (; !this.#stopping; await delay(LOOK_FOR_ROOM_MS)) {
        try {
          if (hasRoomToStart(this.#data)) return await this.#run();
        } catch (error) {
          if (hasRoomToStart(this.#data)) throw error;
        }
      }
    } catch (error) {
      if (!this.#stopping) this.#options.onLost(error);
    }
  }
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}
