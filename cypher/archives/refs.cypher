// The memories of a large erasure outlast it by a job, and must not be exported.
<<fragments/space-nodes>>
WITH n WHERE (NOT n:Memory OR n:Derived OR EXISTS { (n)-[:PART_OF]->() })
  AND NOT (n:AuditEvent AND n.recordedAt.epochMillis <= $auditSince)
RETURN collect(elementId(n)) AS refs
