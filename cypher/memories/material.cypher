UNWIND $ids AS id
MATCH (m:Memory {space: $space, id: id})
USING INDEX m:Memory(space, id)
WHERE m.expiredAt IS NULL AND m.quarantine IS NULL AND EXISTS { (m)-[:PART_OF]->() }
RETURN <<fragments/memory-fields>> AS memory, m.topics AS topics
