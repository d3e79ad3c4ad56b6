// Oldest first. The catalog also holds the graphs of other databases, and analysts' own.
CALL db.info() YIELD name AS here
CALL gds.graph.list() YIELD graphName, database, nodeCount, relationshipCount, creationTime
WHERE graphName STARTS WITH $prefix AND database = here
RETURN graphName AS name, nodeCount AS nodes, relationshipCount AS edges ORDER BY creationTime
