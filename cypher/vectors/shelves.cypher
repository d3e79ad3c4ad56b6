MATCH (s:VectorSet {collection: $collection})
WHERE s.space IS NOT NULL
RETURN collect(s.space) AS shelves
