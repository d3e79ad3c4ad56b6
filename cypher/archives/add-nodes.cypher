UNWIND $rows AS row
CREATE (n:$(row.labels))
SET n = row.properties
WITH n, row.at AS at ORDER BY at
RETURN collect(elementId(n)) AS refs
