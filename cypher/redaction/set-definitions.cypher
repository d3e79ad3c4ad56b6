UNWIND $rows AS row
MATCH (n) WHERE elementId(n) = row.ref AND n.space = $space
SET n[row.property] = row.value
