MATCH (s:Slot {space: $space})
USING INDEX SEEK s:Slot(space, id)
WHERE s.id > $after AND s.id < $before
WITH s ORDER BY s.space, s.id LIMIT toInteger($limit)
RETURN collect([s.id, s.basis, s.author, s.erased]) AS slots
