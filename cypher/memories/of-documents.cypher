// With no knownAt, every version.
UNWIND $documentIds AS documentId
MATCH (d:Document {space: $space, id: documentId})<-[:PART_OF]-(m:Memory)
USING INDEX d:Document(space, id)
WHERE $knownAt IS NULL OR (m.recordedAt.epochMillis <= $knownAt AND coalesce(m.expiredAt.epochMillis > $knownAt, true))
RETURN m {
  .id, .kind, .documentId, .position, .revision, .text, .leading, .trailing, .title, .headings,
  .turn, .turnKey, .speaker, .role, .timeStated, .precision, .utcOffsetMinutes,
  occurredAt: m.occurredAt.epochMillis, recordedAt: m.recordedAt.epochMillis, expiredAt: m.expiredAt.epochMillis
} AS memory
ORDER BY m.position
