UNWIND $aliases AS row
WITH row, row.entityId AS id
<<fragments/entity-by-id>>
MERGE (e)<-[:ALIAS_OF]-(a:Alias {space: $space, normalName: row.normalName})
ON CREATE SET a.id = randomUUID(), a.recordedAt = datetime({epochMillis: toInteger($recordedAt)})
SET a.name = row.name, a.kind = row.kind
