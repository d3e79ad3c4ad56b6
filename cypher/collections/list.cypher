MATCH (c:VectorCollection)
RETURN properties(c) AS collection
