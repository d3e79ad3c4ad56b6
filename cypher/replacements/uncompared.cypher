MATCH (s:Space {space: $space})
WITH coalesce(s.comparedRevision, 0) AS revision, coalesce(s.comparedId, '') AS id
MATCH (m:Memory {space: $space})
USING INDEX SEEK m:Memory(space, revision)
WHERE m.revision >= revision AND m.revision <= $until AND (m.revision > revision OR m.id > id)
RETURN m.id AS id, m.revision AS revision ORDER BY m.space, revision, id LIMIT toInteger($limit)
