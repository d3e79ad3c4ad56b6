UNWIND $ids AS id
MATCH (m:Memory {space: $space, id: id})
USING INDEX m:Memory(space, id)
SET m.linked = true, m.extracted = $extracted
