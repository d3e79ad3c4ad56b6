MATCH (s:Space {space: $space})
WHERE s.closedFor IS NOT NULL
RETURN s.closedFor AS closedFor, s.closedBy AS token, s.closedUntil AS until
