// Each derived memory x that is one of $ids, or rests on one of them, on one of $assertionIds or on one of $entityIds.
CALL () {
  UNWIND $ids AS id
  MATCH (source:Memory {space: $space, id: id})
  USING INDEX SEEK source:Memory(space, id)
  RETURN source
  UNION
  UNWIND $assertionIds AS id
  MATCH (a:Assertion {space: $space, id: id})<-[:RESTS_ON]-(source)
  USING INDEX SEEK a:Assertion(space, id)
  RETURN source
  UNION
  UNWIND $entityIds AS id
  MATCH (e:Entity {space: $space, id: id})<-[:RESTS_ON]-(source)
  USING INDEX SEEK e:Entity(space, id)
  RETURN source
}
MATCH (source)<-[:DERIVED_FROM*0..]-(x)
WHERE x:Derived
WITH DISTINCT x
