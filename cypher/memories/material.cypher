UNWIND $ids AS id
MATCH (m:Memory {space: $space, id: id})
USING INDEX SEEK m:Memory(space, id)
WHERE m.state = 'ACTIVE' AND size(coalesce(m.markTimes, [])) % 2 = 0 AND NOT <<fragments/working-kind>> AND EXISTS { (m)-[:PART_OF]->() }
RETURN <<fragments/memory-fields>> AS memory, m.topics AS topics
