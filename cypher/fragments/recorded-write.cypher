WITH s, coalesce(s.recordedAt.epochMillis + 1, $now) AS earliest
SET s.recordedAt = datetime({epochMillis: toInteger(CASE WHEN $now > earliest THEN $now ELSE earliest END)})
RETURN s.revision AS revision, s.recordedAt AS recordedAt, s.salt AS salt, s.hasTombstones AS hasTombstones,
  s.id AS ownerId, coalesce(s.erasures, 0) AS erasures, coalesce(s.quarantine, true) AS quarantines, s.closedFor AS closedFor
