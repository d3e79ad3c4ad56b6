import { Neo4jError } from 'neo4j-driver';
import { Outage, SetupError } from '../domain/errors.ts';
import type { Connection } from './connection.ts';
import { type Graph, only } from './graph.ts';

/** Checks that this is a Neo4j which Reverie can use, and says what to change if it isn't. */
export async function checkRequirements(graph: Graph, { url, user }: Connection): Promise<void> {
  try {
    const { version } = only(await graph.run<{ version: string }>('schema/server-version'));
    if (version.localeCompare('5.26', 'en', { numeric: true }) < 0) {
      throw new SetupError(`Neo4j at ${url} is version ${version}. Upgrade it to 5.26 or later.`);
    }
    if ((await graph.run('schema/has-gds')).length === 0) {
      throw new SetupError(
        `Neo4j at ${url} has no Graph Data Science plugin. Install GDS there, or unset REVERIE_NEO4J_URL.`,
      );
    }
  } catch (error) {
    if (error instanceof Outage) {
      throw new SetupError(`Neo4j isn't answering at ${url}. Start it, or correct REVERIE_NEO4J_URL.`, {
        cause: error,
      });
    }
    if (error instanceof Neo4jError && error.code.startsWith('Neo.ClientError.Security')) {
      const remedy = 'Correct REVERIE_NEO4J_USER and REVERIE_NEO4J_PASSWORD.';
      throw new SetupError(`Neo4j at ${url} refused the user "${user}". ${remedy}`, { cause: error });
    }
    if (!(error instanceof Neo4jError)) throw error;
    throw new SetupError(
      `${url} can't be used as Neo4j (${error.message.split('\n')[0]}). Correct REVERIE_NEO4J_URL.`,
      { cause: error },
    );
  }
}

export async function ping(graph: Graph): Promise<void> {
  await graph.run('schema/ping');
}
