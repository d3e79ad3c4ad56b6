UNWIND $ids AS id
CALL (id) {
  MATCH (m:Memory {space: $space, documentId: id})
  USING INDEX SEEK m:Memory(space, documentId, position)
  WHERE m.position > $after
    AND m.recordedAt.epochMillis <= $knownAt AND coalesce(m.expiredAt.epochMillis > $knownAt, true)
  WITH m ORDER BY m.space, m.documentId, m.position LIMIT toInteger($limit)
  RETURN collect({id: m.id, cursor: m.position}) AS items
}
RETURN id, items
