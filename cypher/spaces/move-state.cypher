// What any server holds of an earlier space of the new name must not pass for this one's, so its erasures are new.
MATCH (old:Space {space: $from}), (s:Space {space: $to})
WITH s, old {.*, space: $to, erasures: toInteger($recordedAt)} AS state,
  CASE WHEN old.recordedAt > s.recordedAt THEN old.recordedAt ELSE s.recordedAt END AS recordedAt
SET s = state, s.recordedAt = recordedAt
WITH s
// A job in hand loses its lease, and is done again under the new name.
MATCH (j:Job {space: $from})
USING INDEX SEEK j:Job(space, kind)
WHERE j.kind IN $jobKinds
WITH j, j.state = 'RUNNING' AS running, s.recordedAt AS now, j.state AS state, j.dueAt AS dueAt
SET j.space = $to, j.lease = null, j.state = CASE WHEN running THEN 'QUEUED' ELSE state END,
  j.dueAt = CASE WHEN running THEN now ELSE dueAt END
