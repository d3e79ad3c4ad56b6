MATCH (c:Community {space: $space})
USING INDEX SEEK c:Community(space, id)
WHERE c.id > $after
WITH c ORDER BY c.space, c.id LIMIT toInteger($limit)
RETURN <<fragments/community-fields>> AS community, COLLECT {
  <<fragments/community-members>>
  RETURN e.id ORDER BY e.id
} AS memberIds
