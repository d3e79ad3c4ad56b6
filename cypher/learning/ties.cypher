// The latest ties of each of these memories, as they stood at $knownAt.
RETURN <<fragments/feedback-count>> AS feedbacks, COLLECT {
  UNWIND $ids AS id
  MATCH (m:Memory {space: $space, id: id})
  USING INDEX SEEK m:Memory(space, id)
  WITH m AS seed,
  <<fragments/standing>>
  AS own
  CALL (seed) {
    MATCH (seed)-[u:USED_WITH]-(m)
    WITH m, [time IN u.times WHERE time <= $knownAt] AS times WHERE size(times) > 0
    RETURN m, times ORDER BY last(times) DESC, m.id LIMIT toInteger($most)
  }
  WITH seed, own, m, times,
  <<fragments/standing>>
  AS other
  RETURN {from: seed.id, to: m.id, count: size(times), lastAt: last(times), served: [own.served, other.served]}
} AS ties
