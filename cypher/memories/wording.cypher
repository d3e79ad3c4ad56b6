UNWIND $documentIds AS documentId
MATCH (d:Document {space: $space, id: documentId})<-[:PART_OF]-(m:Memory)
USING INDEX SEEK d:Document(space, id)
WHERE m.recordedAt.epochMillis <= $knownAt AND coalesce(m.expiredAt.epochMillis > $knownAt, true)
WITH documentId, m ORDER BY m.position
RETURN documentId, m.id AS id, m.turn AS turn, m.role AS role, m.speaker AS speaker,
  m.leading AS leading, m.text AS text, m.trailing AS trailing
