MATCH (s:Space {space: $space})
DELETE s
