UNWIND $ids AS id
MATCH (m:Memory {space: $space, id: id})-[:PART_OF]->(d:Document)
USING INDEX SEEK m:Memory(space, id)
// A restore may quarantine a passage that has been read.
WITH id, m.expiredAt IS NULL AND (m.quarantine IS NULL OR m.linked IS NULL) AS stands
RETURN collect(CASE WHEN stands THEN id END) AS current, collect(CASE WHEN NOT stands THEN id END) AS replaced
