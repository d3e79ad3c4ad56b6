MATCH (s:Schema {id: 'reverie'})
WHERE s.scrubOwedAt IS NOT NULL
RETURN s.scrubOwedAt AS since, s.lastErasure AS lastErasure
