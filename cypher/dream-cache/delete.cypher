UNWIND $ids AS id
MATCH (s:Slot {space: $space, id: id})
USING INDEX SEEK s:Slot(space, id)
DELETE s
