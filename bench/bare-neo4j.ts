import neo4j from 'neo4j-driver';
import type { Connection } from '../src/graph/connection.ts';
import { timed } from './measure.ts';

export interface BareNeo4j {
  /** The milliseconds until the statement is answered and committed. */
  time(statement: string, parameters?: object): Promise<number>;
  close(): Promise<void>;
}

/** The driver's cheapest way, which is the hardest to be compared with: one open session, and implicit transactions. */
export function bareNeo4j({ url, user, password }: Connection): BareNeo4j {
  const driver = neo4j.driver(url, neo4j.auth.basic(user, password));
  const session = driver.session({ database: 'neo4j' });
  return {
    time: (statement, parameters) => timed(async () => await session.run(statement, parameters)),
    close: () => session.close().finally(() => driver.close()),
  };
}
