MATCH (d:Document {space: $space})
USING INDEX SEEK d:Document(space, id)
WHERE d.id > $after
WITH d ORDER BY d.space, d.id LIMIT toInteger($limit)
RETURN d.id AS id, d.key AS key, COLLECT {
  MATCH (d)-[:PREVIOUSLY*0..1]->(version) RETURN version {.id, .tags, .metadata}
} AS versions
