// What the scheduler compares the space with.
MATCH (s:Space {space: $space})
SET s.nremRevision = s.revision
FOREACH (_ IN CASE WHEN $rem THEN [1] ELSE [] END | SET s.remRevision = s.revision, s.dreamOwedAt = null)
