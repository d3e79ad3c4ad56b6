m {
  .id, .kind, .text, .title, .precision, .utcOffsetMinutes, .revision,
  documentId: coalesce(m.documentId, ''), position: '', turn: 0, leading: '', trailing: '', headings: [],
  occurredAt: m.occurredAt.epochMillis, recordedAt: m.recordedAt.epochMillis, expiredAt: m.expiredAt.epochMillis,
  derivation: m {
    .form, .keywords, .importance, .author, .indexedWith, .archivings,
    since: m.since.epochMillis, links: COUNT { (m)-[:DERIVED_FROM]->() }
  }
}
