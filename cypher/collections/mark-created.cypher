MATCH (c:VectorCollection {name: $name})
SET c.created = true
