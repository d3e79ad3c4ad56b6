// For each entity, those that the ladder compares it with.
UNWIND $ids AS id
MATCH (new:Entity {space: $space, id: id})
USING INDEX SEEK new:Entity(space, id)
WITH new, new.normalName AS normalName, new.tokens AS tokens
CALL (new, normalName, tokens) {
  MATCH (e:Entity {space: $space, tokens: tokens})
  USING INDEX SEEK e:Entity(space, tokens)
  RETURN e, 'TOKENS' AS way LIMIT 10
  UNION ALL
  MATCH (a:Alias {space: $space, normalName: normalName})-[:ALIAS_OF]->(e)
  USING INDEX SEEK a:Alias(space, normalName)
  WHERE a.kind <> 'SHORT'
  RETURN e, 'HAS_ALIAS' AS way LIMIT 10
  UNION ALL
  MATCH (new)<-[:ALIAS_OF]-(own:Alias WHERE own.kind <> 'SHORT')
  MATCH (e:Entity {space: $space, normalName: own.normalName})
  USING INDEX SEEK e:Entity(space, normalName)
  RETURN e, 'IS_ALIAS' AS way
  UNION ALL
  MATCH (e:Entity {space: $space})
  USING INDEX SEEK e:Entity(space, normalName)
  WHERE e.normalName > normalName
  WITH e ORDER BY e.space, e.normalName LIMIT 2
  RETURN e, 'NEAR' AS way
  UNION ALL
  MATCH (e:Entity {space: $space})
  USING INDEX SEEK e:Entity(space, normalName)
  WHERE e.normalName < normalName
  WITH e ORDER BY e.space DESC, e.normalName DESC LIMIT 2
  RETURN e, 'NEAR' AS way
}
WITH new, e, way WHERE e.rootId <> new.rootId AND NOT (e.stated AND new.stated)
  AND (way <> 'NEAR' OR (left(e.normalName, 3) = left(normalName, 3) AND abs(size(e.normalName) - size(normalName)) <= 4))
RETURN new.id AS id, new.name AS name, collect(e {.id, .name, way}) AS lookalikes
