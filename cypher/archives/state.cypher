MATCH (s:Space {space: $space})
SET s.revision = s.revision + 0
RETURN properties(s) AS state
