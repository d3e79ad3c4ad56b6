UNWIND $refs AS ref
MATCH (n) WHERE elementId(n) = ref
UNWIND [(n)-[r]->(m) | [type(r), ref, elementId(m), properties(r)]] AS row
RETURN collect(row) AS rows
