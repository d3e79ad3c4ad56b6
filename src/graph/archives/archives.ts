import { chunk, omit } from 'es-toolkit';
import type { Line } from '../../domain/archive/format.ts';
import { ReverieError } from '../../domain/errors.ts';
import { type Closure, closed } from '../../domain/space.ts';
import type { Connection, LocalDatabase } from '../connection.ts';
import type { EdgeRow, NodeRow } from '../copy.ts';
import { Graph } from '../graph.ts';
import { type Call, type Given, request } from '../statements.ts';
import { toArchive } from './values.ts';

type Stored = Record<string, unknown>;
type Read = <Row>(...call: Call<Row>) => Promise<Row[]>;

const NODES_AT_ONCE = 250;
/** These are true only of this database, and a restore makes them anew. */
const LOCAL = ['space', 'spaceToken', 'indexedIn', 'erasures', 'ageCheckedAt'];

/** Reads whole spaces, on connections of its own, which tell integers from floats. */
export class Archives {
  readonly #graph: Graph;

  constructor(connection: Connection, local?: LocalDatabase) {
    this.#graph = new Graph(connection, local, { useBigInt: true });
  }

  /** Neo4j has no snapshots, so the space is locked until `use` ends. */
  read(space: string, auditSince: number, use: (pages: AsyncIterable<Line[]>) => Promise<void>): Promise<void> {
    return this.#graph.inSession('write', async (session) => {
      const tx = session.beginTransaction();
      const read: Read = async <Row>(...call: Call<Row>) => {
        const [name, parameters] = call as Call;
        return (await tx.run(...request(name, parameters))).records.map((record) => record.toObject() as Row);
      };
      const state = (await read<{ state: Stored }>('archives/state', { space }))[0]?.state;
      if (!state) throw new ReverieError('NOT_FOUND', `There is no space "${space}". "reverie spaces" lists them.`);
      if (state.closedFor) throw closed(state.closedFor as Closure);
      await use(pagesOf(read, { space, auditSince }, state));
    });
  }

  close(): Promise<void> {
    return this.#graph.close();
  }
}

async function* pagesOf(read: Read, scope: Given<'archives/refs'>, state: Stored): AsyncGenerator<Line[]> {
  const portable = (properties: Stored): Line<'node'>['properties'] => toArchive(omit(properties, LOCAL));
  yield [{ state: portable(state) } as Line];
  const refs = (await read<{ refs: string[] }>('archives/refs', scope))[0]?.refs ?? [];
  for (const some of chunk(refs, NODES_AT_ONCE)) {
    const rows = await read<NodeRow>('archives/nodes', { refs: some });
    // Only an audit event can go meanwhile, by expiring, which would throw the numbers out.
    if (rows.length < some.length)
      throw new ReverieError('UNAVAILABLE', 'The space changed under its export. Try again.');
    yield rows.map(
      ({ labels, properties }) => ({ node: labels.sort().reverse(), properties: portable(properties) }) as Line,
    );
  }
  const numbers = new Map(refs.map((ref, at) => [ref, at]));
  for (const some of chunk(refs, NODES_AT_ONCE)) {
    const rows = await read<EdgeRow>('archives/edges', { refs: some });
    yield rows.flatMap(({ type: edge, from: start, to: end, properties }) => {
      const [from = 0, to] = [numbers.get(start), numbers.get(end)];
      return to === undefined ? [] : { edge, from, to, properties: portable(properties) };
    });
  }
}
