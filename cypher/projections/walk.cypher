// A run for each tier of seeds, as GDS 2.13 can't weight them. Scores are linear in the seeds, so the runs add up.
UNWIND $tiers AS tier
CALL (tier) {
  UNWIND tier.ids AS id
  MATCH (m:Memory {space: $space, id: id})
  USING INDEX SEEK m:Memory(space, id)
  // Just these are sure to be in the projection.
  WHERE m.recordedAt.epochMillis <= $recordedAt AND m.expiredAt IS NULL AND EXISTS { (m)-[:PART_OF]->() }
  RETURN collect(id(m)) AS sources
}
// With no sources, GDS would rank the whole graph.
WITH tier.weight AS weight, sources WHERE size(sources) > 0
CALL gds.pageRank.stream($name, {
  sourceNodes: sources, relationshipWeightProperty: 'weight', dampingFactor: $damping,
  maxIterations: toInteger($iterations), concurrency: 1, logProgress: false
}) YIELD nodeId, score
WHERE score > 0 AND NOT nodeId IN sources
WITH nodeId, sum(weight * score) AS score
ORDER BY score DESC, nodeId
WITH gds.util.asNode(nodeId) AS m, score
WHERE m:Memory AND m.space = $space AND m.expiredAt IS NULL AND EXISTS { (m)-[:PART_OF]->() }
WITH m.id AS id, score LIMIT toInteger($limit)
WITH collect(id) AS ids, collect(score) AS scores
// No row if there has been an erasure meanwhile: the ids of its nodes may have gone to others.
MATCH (s:Space {space: $space})
WHERE coalesce(s.erasures, 0) = $erasures
RETURN ids, scores
