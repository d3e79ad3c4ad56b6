MATCH (c:Category {space: $space})
USING INDEX SEEK c:Category(space, id)
WHERE c.id IS NOT NULL
