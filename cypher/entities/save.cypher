UNWIND $entities AS row
MERGE (e:Entity {space: $space, id: row.id})
ON CREATE SET e.rootId = row.id, e.merged = false, e.recordedAt = datetime({epochMillis: toInteger($recordedAt)})
SET e += row {.name, .normalName, .tokens, .key, .type, .typeKnown, .stated, .keyStated},
  e.anchor = CASE WHEN EXISTS { (e)<-[:ABOUT]-() } THEN row.anchor END
