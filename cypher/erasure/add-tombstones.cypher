MATCH (s:Space {space: $space})
SET s.hasTombstones = true
WITH s
UNWIND $rows AS row
CREATE (t:Tombstones)
SET t = row, t.space = $space
