UNWIND $facts AS row
MATCH (subject:Entity {space: $space, id: row.subjectId})
USING INDEX subject:Entity(space, id)
MATCH (object:Entity {space: $space, id: row.objectId})
USING INDEX object:Entity(space, id)
CREATE (subject)-[f:FACT]->(object)
SET f = row, f.space = $space
