// Each becomes the verdict on its quotes, in place of any before it.
UNWIND $replacements AS row
MATCH (earlier:Memory {space: $space, id: row.earlier.memoryId})
USING INDEX SEEK earlier:Memory(space, id)
MATCH (later:Memory {space: $space, id: row.later.memoryId})
USING INDEX SEEK later:Memory(space, id)
WITH row, earlier, later, datetime({epochMillis: toInteger($recordedAt)}) AS now
CALL (row, earlier, later, now) {
  MATCH (later)-[old:REPLACES]->(earlier)
  WHERE old.id = row.id AND old.expiredAt IS NULL
  SET old.expiredAt = now
}
CREATE (later)-[:REPLACES {
  space: $space, id: row.id, status: row.status, probability: toFloat(row.probability),
  earlierFrom: toInteger(row.earlier.from), earlierTo: toInteger(row.earlier.to),
  laterFrom: toInteger(row.later.from), laterTo: toInteger(row.later.to),
  validFrom: datetime({epochMillis: toInteger(row.validFrom)}), recordedAt: now
}]->(earlier)
