MATCH (s:Space {space: $space})
SET s.hasTombstones = true
WITH s
UNWIND $hashes AS hash
MERGE (:Tombstone {space: $space, id: hash})
