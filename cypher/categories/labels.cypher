// Each passage that a person or the model has labelled, or that wasn't sorted on this $basis. Newest first.
<<fragments/current-memories>>
  AND coalesce(m.role IN ['USER', 'ASSISTANT'], true)
  AND (m.sortedBy IN ['USER', 'MODEL'] OR coalesce(m.sortedOn <> $basis, true))
WITH m ORDER BY m.occurredAt DESC, m.id
RETURN collect([
  m.id, m.sortedBy, m.sortedOn, COLLECT { MATCH (m)-[edge:IN_CATEGORY WHERE edge.expiredAt IS NULL]->(c) RETURN c.id ORDER BY c.id }
]) AS rows
