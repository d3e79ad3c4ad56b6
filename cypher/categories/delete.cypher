MATCH (c:Category {space: $space, id: $id})
USING INDEX c:Category(space, id)
DETACH DELETE c
