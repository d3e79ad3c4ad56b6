UNWIND $refs AS ref
MATCH (n) WHERE elementId(n) = ref
// In a subquery, or on a small database the planner scans all edges instead.
CALL (n) {
  MATCH (n)-[r]->(m)
  RETURN r, m
}
RETURN type(r) AS type, ref AS from, elementId(m) AS to, properties(r) AS properties
