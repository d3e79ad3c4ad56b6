// Those between current passages, in both directions.
RETURN <<fragments/feedback-count>> AS feedbacks, COLLECT {
  MATCH (a)-[u:USED_WITH {space: $space}]->(b)
  USING INDEX SEEK u:USED_WITH(space, usedAt)
  WHERE u.usedAt IS NOT NULL AND all(m IN [a, b] WHERE m.expiredAt IS NULL AND EXISTS { (m)-[:PART_OF]->() })
  WITH a, u, b ORDER BY u.usedAt DESC LIMIT toInteger($most)
  UNWIND [[a, b], [b, a]] AS ends
  RETURN {from: ends[0].id, to: ends[1].id, count: size(u.times), lastAt: last(u.times), served: [one IN ends | one.served]}
} AS ties
