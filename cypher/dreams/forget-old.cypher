MATCH (d:Dream {space: $space})
USING INDEX SEEK d:Dream(space, id)
WHERE d.id IS NOT NULL
WITH d ORDER BY d.queuedAt DESC SKIP toInteger($kept)
DELETE d
