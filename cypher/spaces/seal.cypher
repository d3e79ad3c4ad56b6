MATCH (s:Space {space: $space})
WHERE s.recordedAt.epochMillis < $time
// Lock, then look again.
SET s.revision = s.revision + 0
WITH s WHERE s.recordedAt.epochMillis < $time
SET s.recordedAt = datetime({epochMillis: toInteger($time)})
