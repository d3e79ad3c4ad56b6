MATCH (n)
RETURN elementId(n) AS ref
