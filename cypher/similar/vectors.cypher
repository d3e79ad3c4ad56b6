MATCH (e:Entity {space: $space})
USING INDEX SEEK e:Entity(space, id)
WHERE e.id > $after AND NOT e.merged AND e.nameVector IS NOT NULL AND e.nameEmbedder = $embedder
WITH e ORDER BY e.space, e.id LIMIT toInteger($limit)
RETURN e.id AS id, e.nameVector AS vector
