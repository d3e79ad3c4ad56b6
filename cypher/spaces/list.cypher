CALL () {
  UNWIND $spaces AS space
  MATCH (s:Space {space: space})
  RETURN s
  UNION
  MATCH (s:Space) WHERE s.space STARTS WITH $opened
  RETURN s
}
WITH s WHERE s.space STARTS WITH $prefix
RETURN s.space AS name, coalesce(s.changedAt, s.recordedAt) AS changedAt, s.closedFor AS closedFor
ORDER BY name SKIP toInteger($offset) LIMIT toInteger($limit)
