import { readdirSync } from 'node:fs';
import { Neo4jError } from 'neo4j-driver';
import { SetupError } from '../domain/errors.ts';
import { packageFile } from '../domain/package-file.ts';
import { statement } from './cypher-files.ts';
import { type Graph, only, type Runner } from './graph.ts';
import { namesInStatements } from './statements.ts';

/** Brings the database up to this release. A migration's statements must be safe to repeat, as a crash can fall between them. */
export async function migrate(graph: Graph): Promise<void> {
  const files = readdirSync(packageFile('cypher', 'migrations'))
    .filter((file) => file.endsWith('.cypher'))
    .sort();
  const { version } = only(await graph.run<{ version: number }>('schema/version'));
  if (version > files.length) {
    throw new SetupError(
      `This database has format ${version}, from a newer Reverie; this one reads up to ${files.length}. Nothing was changed. Upgrade Reverie.`,
    );
  }
  // Otherwise a statement is planned again each time that a name in it is first stored.
  if (version < files.length) await graph.run('schema/declare-names', namesInStatements());
  for (const file of files.slice(version)) {
    const texts = statement(`migrations/${file.replace('.cypher', '')}`).split(/;$/m);
    for (const text of texts.filter((part) => part.trim())) await graph.runText(text).catch(unlessDoneMeanwhile);
    await graph.run('schema/await-indexes');
    await graph.run('schema/set-version', { version: Number.parseInt(file, 10) });
  }
}

/** Its format, and the secret with which it seals exports. */
export async function identityOf(runner: Runner): Promise<{ version: number; secret: string }> {
  return only(await runner.run<{ version: number; secret: string }>('schema/identity'));
}

/** IF NOT EXISTS looks before it locks, so two servers that start together can both find an index missing, or both find it there. */
function unlessDoneMeanwhile(error: unknown): void {
  const raced = /\.Schema\.(?:\w+AlreadyExists|IndexNotFound|IndexDropFailed)$/;
  if (!(error instanceof Neo4jError && raced.test(error.code))) throw error;
}
