UNWIND $drafts AS row
CALL (row) {
  UNWIND row.sourceIds AS id
  MATCH (source:Memory {space: $space, id: id})
  USING INDEX SEEK source:Memory(space, id)
  WITH source ORDER BY source.occurredAt DESC
  RETURN collect(source) AS sources, min(coalesce(source.since, source.occurredAt)) AS since
}
WITH row, sources, since, head(sources) AS latest
CREATE (m:Memory:Derived)
SET m = row {
  .id, .kind, .form, .title, .text, .keywords, .author, .documentId, .indexedWith, slot: row.cacheKey, .digest, .derivedTerms,
  .citesAsserted, space: $space, spaceToken: $spaceToken, state: 'ACTIVE', revision: 0, archivings: [],
  writtenBy: $writtenBy, importance: toInteger(row.importance), since: since,
  occurredAt: latest.occurredAt, precision: latest.precision, utcOffsetMinutes: latest.utcOffsetMinutes,
  recordedAt: datetime({epochMillis: toInteger($recordedAt)})
}
FOREACH (source IN sources |
  CREATE (m)-[:DERIVED_FROM {rank: head([at IN range(0, size(row.sourceIds)) WHERE row.sourceIds[at] = source.id])}]->(source)
)
WITH m, row
CALL (m, row) {
  UNWIND row.facts AS fact
  MATCH (a:Assertion {space: $space, id: fact.assertionId})
  USING INDEX SEEK a:Assertion(space, id)
  CREATE (m)-[:RESTS_ON]->(a)
}
CALL (m, row) {
  UNWIND row.entityIds AS id
  <<fragments/entity-by-id>>
  CREATE (m)-[:RESTS_ON]->(e)
}
