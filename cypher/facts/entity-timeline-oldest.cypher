UNWIND $ids AS id
CALL (id) {
  MATCH ()-[f:FACT {space: $space, subjectId: id}]->()
  USING INDEX SEEK f:FACT(space, subjectId, sortKey)
  WHERE <<fragments/fact-on-page>>
  WITH f ORDER BY f.space, f.subjectId, f.sortKey LIMIT toInteger($limit)
  RETURN f
  UNION
  MATCH ()-[f:FACT {space: $space, objectId: id}]->()
  USING INDEX SEEK f:FACT(space, objectId, sortKey)
  WHERE <<fragments/fact-on-page>>
  WITH f ORDER BY f.space, f.objectId, f.sortKey LIMIT toInteger($limit)
  RETURN f
}
WITH id, f ORDER BY f.sortKey
WITH id, collect(f)[..toInteger($limit)] AS page
RETURN id, [f IN page | <<fragments/fact-fields>>] AS rows
