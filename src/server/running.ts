import type { JobWorker } from '../../jobs/queue/worker.ts';
import type { Clock } from '../domain/clock.ts';
import type { Log } from '../domain/log.ts';
import type { OnProgress } from '../downloads/download.ts';
import type { Connection, LocalDatabase } from '../graph/connection.ts';
import type { DreamScheduler } from '../memory/dreams/scheduler.ts';
import type { Engine } from '../memory/engine.ts';
import type { Scrubber } from '../memory/erase/scrubber.ts';
import type { Janitor } from '../memory/janitor.ts';
import type { Settings } from '../settings/definitions.ts';

export interface StartOptions {
  settings: Settings;
  /** For Java. */
  environment: NodeJS.ProcessEnv;
  clock: Clock;
  log: Log;
  onProgress: OnProgress;
  onStep(step: string): void;
  /** The server can't go on, and should be stopped. */
  onFatal(error: unknown): void;
  /** Locks the home even if the database is elsewhere. */
  claimsHome?: boolean;
  onHomeLocked?(): Promise<void>;
}

export interface Neo4jStart {
  connecting: Promise<Connection>;
  database?: LocalDatabase;
}

export interface RunningServer {
  url: string;
  /** The one that it generated, where it can't tell who owns a socket. */
  key?: string;
  engine: Engine;
  worker: JobWorker;
  scheduler: DreamScheduler;
  janitor: Janitor;
  scrubber: Scrubber;
  /** Warms up, and starts the worker, the janitor, the scrubber, and the scheduler unless it is turned off. */
  startBackground(): void;
  stop(): Promise<void>;
}

/** Adds a step to stopping. The steps run last first. */
export type OnStop = (step: () => unknown) => void;
