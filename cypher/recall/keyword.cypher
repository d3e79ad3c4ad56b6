// The index yields best first, so filtering and then cutting reads no further than it must.
CALL db.index.fulltext.queryNodes('memory_terms', $lucene) YIELD node AS m, score
WHERE m.space = $space
  // The passages of a large erased document outlast it by a job.
  AND EXISTS { (m)-[:PART_OF]->() }
  AND
  <<fragments/passes-filter>>
WITH m.id AS id, score LIMIT toInteger($limit)
// One row, as the driver's cost is mostly per row.
RETURN collect(id) AS ids, collect(score) AS scores
