// The slots of these derived memories, and of the copies that were folded into them.
UNWIND $ids AS id
MATCH (m:Memory {space: $space, id: id})<-[:REPLACED_BY*0..]-(held)
USING INDEX SEEK m:Memory(space, id)
WITH DISTINCT held.slot AS id
MATCH (s:Slot {space: $space, id: id})
USING INDEX SEEK s:Slot(space, id)
SET s.erased = true
