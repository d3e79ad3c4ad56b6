MATCH (s:Schema {id: 'reverie'})
WITH s, coalesce(s.scrubOwedAt, datetime({epochMillis: toInteger($now)})) AS since
SET s.scrubOwedAt = since, s.lastErasure = randomUUID(), s.lastErasedAt = datetime({epochMillis: toInteger($now)})
