MATCH (c:Community {space: $space})
USING INDEX SEEK c:Community(space, id)
WHERE c.id IS NOT NULL
RETURN count(c) AS count
