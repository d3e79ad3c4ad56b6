MATCH ()-[f:FACT {space: $space}]->()
USING INDEX SEEK f:FACT(space, sortKey)
WHERE <<fragments/fact-on-page>>
WITH f ORDER BY f.space DESC, f.sortKey DESC LIMIT toInteger($limit)
RETURN <<fragments/fact-fields>> AS row
