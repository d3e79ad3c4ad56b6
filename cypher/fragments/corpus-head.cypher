s.id AS ownerId, s.recordedAt.epochMillis AS recordedAt, s.revision AS revision, coalesce(s.erasures, 0) AS erasures,
coalesce(s.comparedRevision, 0) AS comparedRevision, coalesce(s.comparedId, '') AS comparedId,
CASE WHEN s.feedbacks > 0 THEN s {.learnUsefulness, .learnCooccurrence, .learnLessons} END AS learning,
COUNT {
  MATCH (m:Memory {space: $space, revision: s.revision})
  USING INDEX SEEK m:Memory(space, revision)
} AS lastWritten
