<<fragments/space-nodes>>
WITH n WHERE $withAudit OR NOT n:AuditEvent
WITH n LIMIT toInteger($limit)
RETURN collect(elementId(n)) AS refs, collect(CASE WHEN n:Memory THEN n.id END) AS memoryIds
