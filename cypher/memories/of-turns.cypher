UNWIND $turns AS turn
MATCH (m:Memory {space: $space, documentId: turn.documentId, turnKey: turn.key})
USING INDEX m:Memory(space, documentId, turnKey)
WHERE m.expiredAt IS NULL
RETURN m {
  .id, .kind, .documentId, .position, .revision, .text, .leading, .trailing, .title, .headings,
  .turn, .turnKey, .speaker, .role, .timeStated, .precision, .utcOffsetMinutes,
  occurredAt: m.occurredAt.epochMillis, recordedAt: m.recordedAt.epochMillis, expiredAt: m.expiredAt.epochMillis
} AS memory
ORDER BY m.position
