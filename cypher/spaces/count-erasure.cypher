MATCH (s:Space {space: $space})
SET s.erasures = coalesce(s.erasures, 0) + 1
