MATCH (m:Memory {space: $space})
USING INDEX m:Memory(space, id)
WHERE m.id IS NOT NULL AND m.state = 'ACTIVE' AND EXISTS { (m)-[:PART_OF]->() }
RETURN count(m) AS count
