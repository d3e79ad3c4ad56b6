UNWIND range(0, size($refs) - 1) AS at
MATCH (n) WHERE elementId(n) = $refs[at]
WITH n ORDER BY at
RETURN labels(n) AS labels, properties(n) AS properties
