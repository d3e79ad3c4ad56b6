// NEXT links only the current passages, so the index of positions answers for any $knownAt.
UNWIND $passages AS passage
WITH passage.id AS id, passage.documentId AS documentId, passage.position AS position
CALL (documentId, position) {
  MATCH (m:Memory {space: $space, documentId: documentId})
  USING INDEX SEEK m:Memory(space, documentId, position)
  WHERE m.position > position
    AND m.recordedAt.epochMillis <= $knownAt AND coalesce(m.expiredAt.epochMillis > $knownAt, true)
  WITH m ORDER BY m.space, m.documentId, m.position LIMIT 1
  RETURN m.id AS nextId
}
RETURN id, nextId
