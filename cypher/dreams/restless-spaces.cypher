// Those that have changed since their last whole dream, and not since $quietSince. None while any dream is under way.
MATCH (s:Space)
WHERE (s.revision > coalesce(s.remRevision, 0) OR s.dreamOwedAt.epochMillis <= $now)
  AND coalesce(s.changedAt, s.recordedAt).epochMillis <= $quietSince
  AND s.closedFor IS NULL
  AND NOT EXISTS {
    MATCH (j:Job {lane: 'dream'})
    USING INDEX SEEK j:Job(lane, space, dueAt)
    WHERE j.space > '' AND j.dueAt IS NOT NULL
  }
RETURN s.space AS space, coalesce(s.changedAt, s.recordedAt) AS changedAt,
  s.revision > coalesce(s.nremRevision, 0) AS changedSinceNrem, coalesce(s.dreamOwedAt.epochMillis <= $now, false) AS owed,
  COUNT {
    MATCH (m:Memory {space: s.space})
    USING INDEX SEEK m:Memory(space, revision)
    WHERE m.revision > coalesce(s.remRevision, 0)
    RETURN m LIMIT toInteger($enough)
  } AS changes
ORDER BY changedAt
