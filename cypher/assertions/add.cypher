UNWIND $assertions AS row
MATCH (subject:Entity {space: $space, id: row.properties.subjectId})
USING INDEX subject:Entity(space, id)
MATCH (object:Entity {space: $space, id: row.properties.objectId})
USING INDEX object:Entity(space, id)
CREATE (subject)<-[:SUBJECT]-(a:Assertion)-[:OBJECT]->(object)
SET a = row.properties, a.space = $space
WITH a, row
UNWIND row.sources AS source
MATCH (m:Memory {space: $space, id: source.memoryId})
USING INDEX m:Memory(space, id)
CREATE (a)-[:DERIVED_FROM {from: toInteger(source.from), to: toInteger(source.to)}]->(m)
