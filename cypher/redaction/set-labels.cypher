UNWIND $documents AS row
MATCH (d:Document {space: $space, id: row.id})-[:PREVIOUSLY*0..1]->(version)
USING INDEX SEEK d:Document(space, id)
WITH version, row.versions[version.id] AS labels
WHERE labels IS NOT NULL
SET version.tags = labels.tags, version.metadata = labels.metadata
