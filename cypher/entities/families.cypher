// One row for each set of entities that were ever merged with each other.
UNWIND $ids AS id
<<fragments/entity-by-id>>
MATCH (e)-[:MERGED_INTO*0..]-(relative:Entity)
WITH DISTINCT e, relative
WITH e, relative ORDER BY relative.id
WITH e, collect(relative) AS relatives
WITH DISTINCT relatives
RETURN [relative IN relatives | relative {
  .id, .name,
  merges: [(relative)-[merge:MERGED_INTO]->(target) | {intoId: target.id, recordedAt: merge.recordedAt, expiredAt: merge.expiredAt}]
}] AS family
