MATCH (d:Document {space: $space, id: $id})-[:PREVIOUSLY*0..1]->(version)
USING INDEX SEEK d:Document(space, id)
SET version.title = $title
