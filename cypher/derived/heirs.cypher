// The current statements that these were folded into.
UNWIND $ids AS id
MATCH (m:Memory {space: $space, id: id})-[:REPLACED_BY*]->(heir)
USING INDEX SEEK m:Memory(space, id)
WHERE heir.expiredAt IS NULL
RETURN id, heir.id AS heirId
