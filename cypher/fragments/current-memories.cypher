MATCH (m:Memory {space: $space})
USING INDEX SEEK m:Memory(space, id)
WHERE m.id IS NOT NULL AND m.expiredAt IS NULL AND m.quarantine IS NULL AND EXISTS { (m)-[:PART_OF]->() }
