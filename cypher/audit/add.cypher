CREATE (a:AuditEvent)
SET a = $event
