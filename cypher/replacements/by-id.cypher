MATCH ()-[r:REPLACES {space: $space, id: $id}]->()
USING INDEX SEEK r:REPLACES(space, id)
WHERE <<fragments/replacement-in-view>>
RETURN <<fragments/replacement-fields>> AS replacement
