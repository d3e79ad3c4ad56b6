MATCH (d:Dream {space: $space})
USING INDEX SEEK d:Dream(space, id)
WHERE d.id IS NOT NULL AND ($id IS NULL OR d.id = $id) AND (NOT $unfinished OR d.state IN ['QUEUED', 'RUNNING'])
RETURN d {.id, .state, .trigger, .passes, .seconds, .tokens, .queuedAt, .startedAt, .endedAt} AS dream
ORDER BY d.queuedAt DESC SKIP toInteger($offset) LIMIT toInteger($limit)
