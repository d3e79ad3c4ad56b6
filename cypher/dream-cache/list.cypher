MATCH (s:Slot {space: $space})
USING INDEX SEEK s:Slot(space, id)
WHERE s.id > $after AND s.id < $before
WITH s ORDER BY s.space, s.id LIMIT toInteger($limit)
RETURN s.id AS id, s.basis AS basis, s.author AS author, s.erased AS erased
