MATCH (s:Space {space: $space})
SET s.hasTombstones = true
WITH s
UNWIND $tombstones AS row
CREATE (:Tombstone {space: $space, scope: row.scope, hash: row.hash, length: toInteger(row.length)})
