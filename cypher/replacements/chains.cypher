// Breadth first, so that a passage is visited once however many paths reach it.
UNWIND $ids AS id
MATCH (start:Memory {space: $space, id: id})
USING INDEX SEEK start:Memory(space, id)
WITH start WHERE EXISTS { (start)-[:REPLACES]-() }
CALL (start) {
  MATCH (start)<-[:REPLACES*0..]-(reached)
  RETURN DISTINCT reached
  UNION
  WITH start WHERE $backwards
  MATCH (start)-[:REPLACES*0..]->(reached)
  RETURN DISTINCT reached
}
WITH DISTINCT reached
MATCH (reached)-[r:REPLACES]-()
WITH DISTINCT r
WHERE <<fragments/replacement-in-view>>
RETURN <<fragments/replacement-fields>> AS replacement
