UNWIND $rows AS row
MATCH (n) WHERE elementId(n) = row.from
MATCH (m) WHERE elementId(m) = row.to
CREATE (n)-[r:$(row.type)]->(m)
SET r = row.properties
