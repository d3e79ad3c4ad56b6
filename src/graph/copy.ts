// Neo4j Community has no tool that leaves deleted bytes behind, so a database is copied over Bolt, value by value.
import { chunk, isEqual, isPlainObject, sortBy } from 'es-toolkit';
import { digestOf } from '../domain/digest.ts';
import { ReverieError } from '../domain/errors.ts';
import type { Connection } from './connection.ts';
import { Graph, only } from './graph.ts';
import { type Call, namesInStatements, request } from './statements.ts';

type Properties = Record<string, unknown>;
export type NodeRow = { labels: string[]; properties: Properties };
export type EdgeRow = { type: string; from: string; to: string; properties: Properties };

const NODES_AT_ONCE = 500;
const EDGES_AT_ONCE = 5_000;

function canonical(value: unknown): unknown {
  if (typeof value === 'bigint') return { integer: String(value) };
  if (value instanceof Int8Array) return { bytes: Buffer.from(value).toString('base64') };
  if (Array.isArray(value)) return value.map(canonical);
  if (isPlainObject(value)) return canonical(sortBy(Object.entries(value), [([name]) => name]));
  return typeof value === 'object' ? { temporal: String(value) } : value;
}

const digestOfNodes = (rows: NodeRow[]): string =>
  digestOf(rows.map(({ labels, properties }) => [labels.toSorted(), canonical(properties)]));

/** Each database has its own ids, so the ends are told by their places. */
const digestOfEdges = (rows: EdgeRow[], places: Map<string, number>): string =>
  digestOf(
    rows
      .map(({ type, from, to, properties }) =>
        JSON.stringify([type, places.get(from), places.get(to), canonical(properties)]),
      )
      .sort(),
  );

const placesOf = (refs: string[]): Map<string, number> => new Map(refs.map((ref, at) => [ref, at]));

/** Reaches a database past the gate, and keeps integers, floats and times exactly as they are. */
export class RawDatabase {
  readonly graph: Graph;

  constructor(connection: Connection) {
    this.graph = new Graph(connection, undefined, { useBigInt: true });
  }

  ask<Row = unknown>(...call: Call<Row>): Promise<Row[]> {
    const [name, parameters] = call as Call;
    return this.graph.inSession('read', async (session) =>
      (await session.run(...request(name, parameters))).records.map((record) => record.toObject() as Row),
    );
  }

  /** It changes with every commit, whoever makes it. */
  lastCommit(): Promise<string> {
    return this.graph.inSession('read', async (session) => {
      await session.run(...request('schema/ping'));
      return session.lastBookmarks().join();
    });
  }

  /** Its constraints and indexes, an analyst's own among them. */
  async copySchemaTo({ graph }: RawDatabase): Promise<void> {
    await graph.run('schema/declare-names', namesInStatements());
    const rows = [
      ...(await this.graph.run<{ createStatement: string }>('copy/constraints')),
      ...(await this.graph.run<{ createStatement: string }>('copy/indexes')),
    ];
    await graph.inSession('write', (session) =>
      session.executeWrite(async (tx) => {
        for (const { createStatement } of rows) await tx.run(createStatement);
      }),
    );
    await graph.run('schema/await-indexes');
  }

  /** Copies every node and edge, and then reads all of them back. `between` runs before each batch, and may throw. */
  async copyTo(target: RawDatabase, between: () => Promise<void>): Promise<void> {
    const refs = (await this.graph.run<{ ref: string }>('copy/refs')).map(({ ref }) => ref);
    const places = placesOf(refs);
    const copies: string[] = [];
    const [nodeDigests, edgeDigests]: [string[], string[]] = [[], []];
    for (const some of chunk(refs, NODES_AT_ONCE)) {
      await between();
      const nodes = await this.ask<NodeRow>('archives/nodes', { refs: some });
      const rows = nodes.map((node, at) => ({ at, ...node }));
      copies.push(...only(await target.ask<{ refs: string[] }>('archives/add-nodes', { rows })).refs);
      nodeDigests.push(digestOfNodes(nodes));
    }
    const copyOf = (ref: string): string | undefined => copies[places.get(ref) ?? -1];
    for (const some of chunk(refs, NODES_AT_ONCE)) {
      await between();
      const edges = await this.ask<EdgeRow>('archives/edges', { refs: some });
      const all = edges.map((edge) => ({ ...edge, from: copyOf(edge.from), to: copyOf(edge.to) }));
      for (const rows of chunk(all, EDGES_AT_ONCE)) await target.ask('archives/add-edges', { rows });
      edgeDigests.push(digestOfEdges(edges, places));
    }

    const copiedPlaces = placesOf(copies);
    let isSame = true;
    for (const [at, some] of chunk(copies, NODES_AT_ONCE).entries()) {
      await between();
      isSame &&=
        digestOfNodes(await target.ask('archives/nodes', { refs: some })) === nodeDigests[at] &&
        digestOfEdges(await target.ask('archives/edges', { refs: some }), copiedPlaces) === edgeDigests[at];
    }
    const [counted, recounted] = await Promise.all([this, target].map((one) => one.ask('copy/counts')));
    await between();
    if (!isSame || !isEqual(counted, recounted))
      throw new ReverieError('UNAVAILABLE', "The database's copy differs from it, so its files were left as they are.");
  }
}
