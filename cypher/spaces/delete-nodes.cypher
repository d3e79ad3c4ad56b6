UNWIND $refs AS ref
MATCH (n) WHERE elementId(n) = ref AND n.space = $space
DETACH DELETE n
