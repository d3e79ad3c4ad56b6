MATCH (c:Community {space: $space, id: id})
USING INDEX c:Community(space, id)
