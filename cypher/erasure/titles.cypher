MATCH (d:Document {space: $space})
USING INDEX SEEK d:Document(space, id)
WHERE d.id > $after AND NOT coalesce(d.kind IN ['CORE_BLOCK', 'CHECKPOINT'], false)
WITH d ORDER BY d.space, d.id LIMIT toInteger($limit)
RETURN d.id AS id, COLLECT {
  MATCH (d)-[:PREVIOUSLY*0..1]->(version) WHERE version.title IS NOT NULL RETURN DISTINCT version.title
} AS texts, COLLECT {
  MATCH (d)-[about:ABOUT]->(other) WHERE NOT other.id IN $ids
  WITH about.form AS form, other
  RETURN <<fragments/other-name>>
} AS others
