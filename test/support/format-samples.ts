// Makes the samples of a new format. Those of earlier ones are never made again.
import { mkdirSync, writeFileSync } from 'node:fs';
import { exported } from './archives.ts';
import { fillSpace, probeOf } from './life.ts';
import { graph } from './reverie.ts';

/** Cypher can't spell out bytes, so vectors are left to a job, as they are after a change of embedder. */
const VECTORS = ['indexedIn', 'nameVector', 'nameEmbedder'];
const typed = (x) => `[key IN keys(${x}) WHERE NOT key IN $left | [key, valueType(${x}[key]), ${x}[key]]]`;

function literalOf([key, type, value]) {
  if (type.startsWith('ZONED')) return `${key}: datetime({epochMillis: ${value}})`;
  return `${key}: ${type.startsWith('FLOAT') && Number.isInteger(value) ? `${value}.0` : JSON.stringify(value)}`;
}

async function databaseScript(version) {
  const nodes = await graph.runText(
    `MATCH (n) WHERE NOT (n:Vector OR n:VectorSet OR n:VectorCollection OR n:Schema)
    RETURN elementId(n) AS ref, labels(n) AS labels, ${typed('n')} AS properties`,
    { left: VECTORS },
  );
  const edges = await graph.runText(
    `MATCH (n)-[r]->(m) RETURN elementId(n) AS from, elementId(m) AS to, type(r) AS type, ${typed('r')} AS properties`,
    { left: [] },
  );
  const numberOf = (ref) => nodes.findIndex((node) => node.ref === ref);
  const mapOf = (properties) => `{${properties.map(literalOf).join(', ')}}`;
  return `// A database in format ${version}, with one space and one key. Run it on a database that has no nodes.
MERGE (s:Schema {id: 'reverie'}) SET s.version = ${version}
CREATE (:Job {id: randomUUID(), space: 'test', kind: 'rebuild-vectors', lane: 'main', ids: [], state: 'QUEUED', attempts: 0, dueAt: datetime({epochMillis: 0})})
WITH s UNWIND [
${nodes.map(({ labels, properties }) => `[${JSON.stringify(labels)}, ${mapOf(properties)}]`).join(',\n')}
] AS row
CREATE (n:$(row[0])) SET n = row[1]
WITH collect(n) AS nodes UNWIND [
${edges.map(({ from, to, type, properties }) => `[${numberOf(from)}, "${type}", ${numberOf(to)}, ${mapOf(properties)}]`).join(',\n')}
] AS row
WITH nodes[row[0]] AS n, nodes[row[2]] AS m, row
CREATE (n)-[r:$(row[1])]->(m) SET r = row[3]
`;
}

export async function writeSamples(reverie, folder, version) {
  const { api, url } = reverie;
  const query = probeOf((await fillSpace(reverie)).before);
  const { secret } = await api.createKey('name: "sample", rights: READ, spaces: ["test"]');
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/database.cypher`, await databaseScript(version));
  writeFileSync(`${folder}/export.jsonl`, await exported(url, 'test', { authorization: 'Bearer sesame' }));
  writeFileSync(`${folder}/answers.json`, `${JSON.stringify({ secret, query, data: await api.request(query) })}\n`);
}
