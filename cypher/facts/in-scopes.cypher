CALL () {
  UNWIND $triples AS scope
  MATCH ()-[x:FACT {space: $space, predicate: scope[0], subjectId: scope[1], objectId: scope[2]}]->()
  USING INDEX x:FACT(space, predicate, subjectId, objectId)
  RETURN x
  UNION
  UNWIND $subjects AS scope
  MATCH ()-[x:FACT {space: $space, predicate: scope[0], subjectId: scope[1]}]->()
  USING INDEX x:FACT(space, predicate, subjectId, objectId)
  WHERE x.objectId IS NOT NULL
  RETURN x
  UNION
  UNWIND $objects AS scope
  WITH scope[0] AS predicate, scope[2] AS id
  <<fragments/entity-by-id>>
  MATCH (e)<-[x:FACT]-()
  WHERE x.predicate = predicate
  RETURN x
}
WITH x WHERE coalesce(x.expiredAt.epochMillis >= $since, true)
RETURN properties(x) AS row
