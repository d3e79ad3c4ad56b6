MATCH (m:Memory {space: $space})
USING INDEX m:Memory(space, id)
WHERE m.id IS NOT NULL AND m.state = 'ACTIVE'
RETURN count(m) AS count
