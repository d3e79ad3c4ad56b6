MATCH (e:Entity {space: $space, id: id})
USING INDEX e:Entity(space, id)
