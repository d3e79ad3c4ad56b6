MATCH (a:Assertion {space: $space})
USING INDEX SEEK a:Assertion(space, id)
WHERE a.id IS NOT NULL AND a.detail IS NOT NULL
RETURN a.id AS id, a.subjectId AS subjectId, a.predicate AS predicate, a.objectId AS objectId, a.detail AS detail,
  a.recordedAt AS recordedAt
