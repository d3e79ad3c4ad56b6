m {
  .id, .kind, .documentId, .position, .revision, .text, .leading, .trailing, .title, .headings,
  .turn, .turnKey, .speaker, .speakerKey, .role, .timeStated, .precision, .utcOffsetMinutes, .quarantine, .released, .archivings,
  occurredAt: m.occurredAt.epochMillis, recordedAt: m.recordedAt.epochMillis, expiredAt: m.expiredAt.epochMillis
}
