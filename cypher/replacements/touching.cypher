UNWIND $ids AS id
MATCH (m:Memory {space: $space, id: id})-[r:REPLACES]-()
USING INDEX SEEK m:Memory(space, id)
WITH DISTINCT r
WHERE <<fragments/replacement-in-view>>
RETURN <<fragments/replacement-fields>> AS replacement
