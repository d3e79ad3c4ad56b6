MATCH (s:Space {space: $space})
WHERE s.quarantine IS NOT NULL
WITH s, coalesce(s.erasures, 0) + 1 AS erasures
SET s.erasures = erasures, s.closedFor = null, s.closedBy = null, s.closedUntil = null
RETURN true AS reopened
