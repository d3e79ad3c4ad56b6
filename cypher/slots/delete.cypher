UNWIND $ids AS id
MATCH (s:Slot {space: $space, id: id})
USING INDEX s:Slot(space, id)
DELETE s
