UNWIND $aliases AS row
WITH row, row.entityId AS id
<<fragments/entity-by-id>>
MATCH (e)<-[:ALIAS_OF]-(a:Alias)
WHERE a.normalName = row.normalName
DETACH DELETE a
