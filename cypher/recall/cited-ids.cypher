UNWIND $prefixes AS prefix
RETURN prefix, COLLECT {
  MATCH (m:Memory {space: $space})
  USING INDEX SEEK m:Memory(space, id)
  WHERE m.id STARTS WITH prefix
  RETURN m.id AS id
  UNION
  MATCH ()-[f:FACT {space: $space}]->()
  USING INDEX SEEK f:FACT(space, id)
  WHERE f.id STARTS WITH prefix
  RETURN f.id AS id
} AS ids
