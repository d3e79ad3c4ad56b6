// Lists, as the driver's cost is mostly per row and per key, and `properties`, which reads a node's store once.
UNWIND $ids AS id
MATCH (m:Memory {space: $space, id: id})-[:PART_OF]->(d:Document)
USING INDEX SEEK m:Memory(space, id)
WITH d, properties(m) AS m
WITH d, collect([
  m.id, m.kind, m.documentId, m.position, m.revision, m.text, m.leading, m.trailing, m.title, m.headings,
  m.turn, m.turnKey, m.speaker, m.speakerKey, m.role, m.timeStated, m.precision, m.utcOffsetMinutes,
  m.quarantine, m.released, m.archivings, m.laterNoteId, m.markTimes,
  m.occurredAt.epochMillis, m.recordedAt.epochMillis, m.expiredAt.epochMillis
]) AS memories
WITH properties(d) AS p, <<fragments/earlier-tags>> AS earlierTags, memories
RETURN collect([memories, earlierTags, [
  p.id, p.key, p.tags, p.form, p.kind, p.title, CASE WHEN $described THEN p.metadata END, p.timeZone, p.turnCount, p.length,
  p.precision, p.utcOffsetMinutes, p.occurredAt.epochMillis, p.recordedAt.epochMillis
]]) AS documents
