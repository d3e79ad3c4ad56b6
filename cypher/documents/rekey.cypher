UNWIND $documents AS row
MATCH (d:Document {space: $space, id: row.id})
USING INDEX SEEK d:Document(space, id)
SET d.key = row.key
