UNWIND $refs AS ref
MATCH (n) WHERE elementId(n) = ref
SET n.space = $to, n.spaceToken = CASE WHEN n:Memory THEN $spaceToken END, n.indexedIn = null
WITH n
MATCH (n)-[edge]->() WHERE edge.space IS NOT NULL
SET edge.space = $to
