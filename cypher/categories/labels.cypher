// Each passage that a person or the model has labelled, or that wasn't sorted on one of $bases, if given. Newest first.
<<fragments/current-memories>>
  AND coalesce(m.role IN ['USER', 'ASSISTANT'], true)
  AND (m.sortedBy IN ['USER', 'MODEL'] OR NOT coalesce(m.sortedOn, '') IN $bases)
WITH m ORDER BY m.occurredAt DESC, m.id
RETURN m.id AS id, m.sortedBy AS by, m.sortedOn AS basis,
  COLLECT { MATCH (m)-[edge:IN_CATEGORY WHERE edge.expiredAt IS NULL]->(c) RETURN c.id ORDER BY c.id } AS categoryIds
