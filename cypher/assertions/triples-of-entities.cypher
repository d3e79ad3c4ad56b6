UNWIND $ids AS id
<<fragments/entity-by-id>>
MATCH (e)<-[:SUBJECT|OBJECT]-(a:Assertion)
RETURN DISTINCT a.subjectId AS subjectId, a.predicate AS predicate, a.objectId AS objectId
