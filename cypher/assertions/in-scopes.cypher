CALL () {
  UNWIND $triples AS scope
  MATCH (a:Assertion {space: $space, predicate: scope.predicate, subjectId: scope.subjectId, objectId: scope.objectId})
  USING INDEX SEEK a:Assertion(space, predicate, subjectId, objectId)
  RETURN a
  UNION
  UNWIND $subjects AS scope
  MATCH (a:Assertion {space: $space, predicate: scope.predicate, subjectId: scope.subjectId})
  USING INDEX SEEK a:Assertion(space, predicate, subjectId, objectId)
  WHERE a.objectId IS NOT NULL
  RETURN a
  UNION
  UNWIND $objects AS scope
  WITH scope.predicate AS predicate, scope.objectId AS id
  <<fragments/entity-by-id>>
  MATCH (e)<-[:OBJECT]-(a:Assertion)
  WHERE a.predicate = predicate
  RETURN a
}
WITH a WHERE coalesce(a.expiredAt.epochMillis >= $since, true)
RETURN <<fragments/assertion-fields>> AS row
