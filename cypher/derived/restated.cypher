// The passages that these propositions stand for.
UNWIND $ids AS id
MATCH (x:Memory {space: $space, id: id})-[edge:DERIVED_FROM]->(passage)
USING INDEX SEEK x:Memory(space, id)
WHERE x:Derived AND edge.rank = 0
<<fragments/derived-in-view>>
RETURN id, passage.id AS passageId
