CALL () {
  UNWIND $triples AS scope
  MATCH ()-[f:FACT {space: $space, predicate: scope.predicate, subjectId: scope.subjectId, objectId: scope.objectId}]->()
  USING INDEX SEEK f:FACT(space, predicate, subjectId, objectId)
  RETURN f
  UNION
  UNWIND $subjects AS scope
  MATCH ()-[f:FACT {space: $space, predicate: scope.predicate, subjectId: scope.subjectId}]->()
  USING INDEX SEEK f:FACT(space, predicate, subjectId, objectId)
  WHERE f.objectId IS NOT NULL
  RETURN f
  UNION
  UNWIND $objects AS scope
  WITH scope.predicate AS predicate, scope.objectId AS id
  <<fragments/entity-by-id>>
  MATCH (e)<-[f:FACT]-()
  WHERE f.predicate = predicate
  RETURN f
}
WITH f WHERE coalesce(f.expiredAt.epochMillis >= $since, true)
RETURN <<fragments/fact-fields>> AS row
