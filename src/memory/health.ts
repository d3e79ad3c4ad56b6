import { attempt, pickBy, uniq } from 'es-toolkit';
import { within } from '../domain/clock.ts';
import { messageOf, Outage } from '../domain/errors.ts';
import { DEFAULT_SPACE } from '../domain/space.ts';
import { ping } from '../graph/requirements.ts';
import { CollectionLost } from '../vectors/store.ts';
import type { Engine } from './engine.ts';

type Part = 'neo4j' | 'disk' | 'embedder' | 'vectorStore' | 'languageModel';

interface Health {
  status: 'ok' | 'degraded' | 'down';
  /** The parts that don't work. */
  down: Part[];
  problems: string[];
}

const DEADLINE_MS = 3_000;

async function problemOf(
  { clock }: Engine,
  part: string,
  check: Promise<unknown>,
  ms: number,
): Promise<string | undefined> {
  try {
    await within(clock, ms, check, () => new Outage(`${part} didn't answer in ${ms / 1000} s.`));
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}

const neo4jProblem = (engine: Engine): Promise<string | undefined> =>
  problemOf(engine, 'Neo4j', ping(engine.graph), DEADLINE_MS);

export function diskProblem({ database }: Engine): string | undefined {
  const [error] = attempt(() => database?.checkRoom());
  return error ? messageOf(error) : undefined;
}

/** Why writes aren't accepted, if they aren't. */
export async function storageProblem(engine: Engine): Promise<string | undefined> {
  return diskProblem(engine) ?? (await neo4jProblem(engine));
}

/** Why vectors can't be made or searched, if they can't. Writes and keywords work all the same. */
export function vectorProblem(engine: Engine, ms: number = DEADLINE_MS): Promise<string | undefined> {
  const { vectors } = engine;
  const check = vectors.use(async (record) => {
    vectors.checkSize(record, await vectors.probe());
    await vectors.checkActive(record, DEFAULT_SPACE);
    if (!(await vectors.store.exists(record.name)))
      throw new CollectionLost('The vector store has lost its collection, which will be rebuilt.');
  });
  return problemOf(engine, 'The embedder or the vector store', check, ms);
}

/** The vector store is reached through Neo4j and the embedder, so it is judged only when they work. */
export async function healthOf(engine: Engine): Promise<Health> {
  const { vectors, languageModel: model } = engine;
  const [neo4j, embedder, languageModel] = await Promise.all([
    neo4jProblem(engine),
    problemOf(engine, 'The embedder', vectors.probe(), DEADLINE_MS),
    model && problemOf(engine, 'The language model', model.ping(), DEADLINE_MS),
  ]);
  const vectorStore = neo4j || embedder ? undefined : await vectorProblem(engine);
  const disk = diskProblem(engine);
  const found = pickBy({ neo4j, disk, embedder, vectorStore, languageModel }, Boolean) as Record<Part, string>;
  const down = Object.keys(found) as Part[];
  return {
    status: neo4j || disk ? 'down' : down.length > 0 ? 'degraded' : 'ok',
    down,
    problems: uniq(Object.values(found)),
  };
}
