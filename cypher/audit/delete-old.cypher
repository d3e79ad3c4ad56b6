MATCH (a:AuditEvent)
USING INDEX SEEK a:AuditEvent(recordedAt)
WHERE a.recordedAt <= $until
WITH a LIMIT 200
DELETE a
RETURN count(*) AS count
