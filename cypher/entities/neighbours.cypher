UNWIND $ids AS id
<<fragments/entity-by-id>>
CALL (e) {
  MATCH (e)-[f:FACT WHERE f.expiredAt IS NULL]-(other:Entity)
  WHERE other <> e AND other.id > $after
  WITH DISTINCT other.id AS otherId
  ORDER BY otherId LIMIT toInteger($limit)
  RETURN collect({id: otherId, cursor: otherId}) AS items
}
RETURN id, items
