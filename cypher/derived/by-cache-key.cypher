UNWIND $cacheKeys AS cacheKey
MATCH (m:Derived {space: $space, slot: cacheKey})
USING INDEX SEEK m:Derived(space, slot)
WHERE m.recordedAt.epochMillis <= $knownAt AND coalesce(m.expiredAt.epochMillis > $knownAt, true)
RETURN cacheKey, m.id AS id, m.digest AS digest
