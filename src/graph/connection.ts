import type { Gate } from './gate.ts';

export interface Connection {
  url: string;
  user: string;
  password: string;
  /** Where the local Neo4j's is kept. */
  passwordFile?: string;
}

/** What only a Neo4j that Reverie runs itself can do. */
export interface LocalDatabase {
  readonly gate: Gate;
  /** Throws `DiskFull` unless there is room to write. */
  checkRoom(): void;
  /** Neo4j refuses everything after a failed write to its files, until it is started again. */
  restart(): void;
  /** Starts an empty Neo4j beside it. `stopping` ends that early. */
  startSpare(stopping: AbortSignal): Promise<Spare>;
}

export interface Spare {
  connection: Connection;
  stop(): Promise<void>;
  /** Once it is stopped: starts the local Neo4j again on these files, and deletes its own. */
  takeOver(): Promise<void>;
  /** Stops it, and deletes its files unless they have taken over. */
  discard(): Promise<void>;
}
