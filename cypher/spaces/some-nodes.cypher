<<fragments/space-nodes>>
WITH n WHERE NOT n:AuditEvent OR $events = 'ALL' OR ($events = 'IMPORTED' AND n.imported)
WITH n LIMIT toInteger($limit)
RETURN collect(elementId(n)) AS refs, collect(CASE WHEN n:Memory THEN n.id END) AS memoryIds
