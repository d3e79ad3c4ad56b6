MATCH (m:Derived {space: $space, kind: 'PROPOSITION'})
USING INDEX m:Derived(space, kind)
WHERE m.form = 'STATEMENT' AND m.expiredAt IS NULL AND m.surprise IS NULL
WITH m ORDER BY m.occurredAt, m.recordedAt, m.id
RETURN collect(m.id) AS ids
