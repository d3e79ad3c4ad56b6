UNWIND $entities AS row
MERGE (e:Entity {space: $space, id: row.id})
ON CREATE SET e.rootId = row.id, e.merged = false, e.recordedAt = datetime({epochMillis: toInteger($recordedAt)})
WITH e, row, CASE WHEN e.name = row.name THEN e.nameVector END AS nameVector
SET e.nameVector = nameVector, e += row {.name, .normalName, .tokens, .key, .type, .typeKnown, .stated, .keyStated},
  e.anchor = CASE WHEN EXISTS { (e)<-[:ABOUT]-() } THEN row.anchor END
