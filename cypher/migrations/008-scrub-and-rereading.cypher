// Nothing tells any more whether a database that has been in use had a whole space erased.
MATCH (s:Schema {id: 'reverie'})
WHERE s.scrubOwedAt IS NULL AND EXISTS { (:VectorCollection) }
SET s.scrubOwedAt = datetime(), s.lastErasure = randomUUID(), s.lastErasedAt = datetime();

MATCH (s:Schema {id: 'reverie'})
SET s.secret = coalesce(s.secret, randomUUID());

// Homes and jobs that rested on a verb alone are withdrawn, and denials are read.
MATCH (m:Memory) WHERE m.linked AND m.expiredAt IS NULL
WITH m.space AS space, collect(m.id) AS ids
UNWIND range(0, size(ids) - 1, 64) AS start
WITH space, ids[start..start + 64] AS batch
CALL (space, batch) {
  CREATE (:Job {
    id: randomUUID(), space: space, kind: 'reread', lane: 'grammar', ids: batch, state: 'QUEUED', attempts: 0,
    dueAt: datetime({epochMillis: 0})
  })
} IN TRANSACTIONS;
