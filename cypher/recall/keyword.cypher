// The index yields best first, so filtering and then cutting reads no further than it must.
CALL db.index.fulltext.queryNodes('memory_terms', $lucene) YIELD node AS m, score
WHERE m.space = $space
  // The passages of a large erased document outlast it by a job.
  AND EXISTS { (m)-[:PART_OF]->() }
  AND m.recordedAt.epochMillis <= $filter.knownAt
  AND CASE WHEN m.expiredAt.epochMillis <= $filter.knownAt THEN 'SUPERSEDED' ELSE 'ACTIVE' END IN $filter.states
  AND $filter.occurredFrom <= m.occurredAt.epochMillis < $filter.occurredBefore
  AND (m.role IS NULL OR m.role IN $filter.roles)
  AND ($filter.kinds IS NULL OR m.kind IN $filter.kinds)
  AND (NOT $limitsDocuments OR EXISTS {
    MATCH (m)-[:PART_OF]->(d:Document)
    WITH d, CASE WHEN d.taggedAt.epochMillis <= $filter.knownAt THEN d.tags ELSE head(COLLECT {
      MATCH (d)-[:PREVIOUSLY_TAGGED]->(v:DocumentVersion)
      WHERE v.taggedAt.epochMillis <= $filter.knownAt < v.expiredAt.epochMillis
      RETURN v.tags
    }) END AS tags
    WHERE ($filter.documentKeys IS NULL OR d.key IN $filter.documentKeys)
      AND NOT coalesce(d.key IN $filter.notDocumentKeys, false)
      AND all(tag IN coalesce($filter.tags, []) WHERE tag IN tags)
      AND ($filter.anyTags IS NULL OR any(tag IN $filter.anyTags WHERE tag IN tags))
      AND none(tag IN coalesce($filter.notTags, []) WHERE tag IN tags)
  })
WITH m.id AS id, score LIMIT toInteger($limit)
// One row, as the driver's cost is mostly per row.
RETURN collect(id) AS ids, collect(score) AS scores
