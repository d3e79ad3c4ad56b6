CALL () {
  MATCH (n:Category {space: $space}) USING INDEX SEEK n:Category(space, id) WHERE n.id IS NOT NULL
  UNWIND ['name', 'description'] AS property
  RETURN n, property
  UNION ALL
  MATCH (n:Predicate {space: $space}) USING INDEX SEEK n:Predicate(space, name) WHERE n.name IS NOT NULL
  RETURN n, 'definition' AS property
  UNION ALL
  MATCH (n:AuditEvent {space: $space}) USING INDEX SEEK n:AuditEvent(space, id)
  WHERE n.id IS NOT NULL AND n.action IN ['CATEGORISE', 'DEFINE_PREDICATE']
  RETURN n, 'changes' AS property
}
WITH n, property WHERE n[property] IS NOT NULL
RETURN elementId(n) AS ref, property, n[property] AS value
