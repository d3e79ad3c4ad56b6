MATCH (m:Derived {space: $space})
USING INDEX SEEK m:Derived(space, kind)
WHERE m.kind IS NOT NULL AND m.state = 'ACTIVE' AND m.recordedAt.epochMillis <= $before
RETURN collect(m.id) AS ids
