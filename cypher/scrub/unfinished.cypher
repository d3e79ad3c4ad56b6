// The jobs that may still have erased text to delete, whether or not their space is left.
MATCH (s:Schema {id: 'reverie'})
MATCH (j:Job)
USING INDEX SEEK j:Job(lane, space, dueAt)
WHERE j.lane = 'main' AND j.space > '' AND j.dueAt IS NOT NULL AND j.kind IN $kinds AND j.queuedAt <= s.lastErasedAt
RETURN count(j) AS count, head(collect(j.error)) AS problem
