MATCH (c:VectorCollection {name: $name})
WHERE c.active
OPTIONAL CALL () {
  MATCH (j:Job {space: $space, kind: $rebuildKind})
  USING INDEX j:Job(space, kind)
  RETURN j LIMIT 1
}
RETURN j IS NOT NULL AS rebuilding
