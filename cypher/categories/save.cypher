MERGE (c:Category {space: $space, id: $id})
SET c.name = $name, c.description = $description
