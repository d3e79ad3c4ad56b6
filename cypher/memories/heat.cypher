UNWIND $ids AS id
MATCH (m:Memory {space: $space, id: id})
USING INDEX SEEK m:Memory(space, id)
RETURN id, coalesce(m.uses, 0) AS uses, COUNT { (m)-[:MENTIONS]->() } AS links,
  coalesce(m.usedAt, m.occurredAt).epochMillis AS touchedAt
