MATCH (c:VectorCollection {name: $name})
DELETE c
