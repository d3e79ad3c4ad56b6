// Takes the lock without counting as a change.
MATCH (s:Space {space: $space})
SET s.revision = s.revision + 0
RETURN s.revision AS revision
