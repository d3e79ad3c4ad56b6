UNWIND $refs AS ref
MATCH (n) WHERE elementId(n) = ref
MATCH (n)-[r]->(m)
RETURN type(r) AS type, ref AS from, elementId(m) AS to, properties(r) AS properties
