MATCH (s:Schema {id: 'reverie'})
// Lock, then look: an erasure may have come since the scrub began.
SET s.version = s.version + 0
WITH s WHERE s.lastErasure = $lastErasure
REMOVE s.scrubOwedAt, s.lastErasure, s.lastErasedAt
