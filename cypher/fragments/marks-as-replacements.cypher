// Up to format 8, a note m named the later note that replaced it, and the times at which that mark was set and lifted.
CALL (m) {
  MATCH (:Document {space: m.space, id: m.laterNoteId})<-[:PART_OF]-(later)
  WITH later, randomUUID() AS id ORDER BY later.recordedAt DESC, later.position LIMIT 1
  UNWIND range(0, size(m.markTimes) - 1) AS at
  CREATE (later)-[:REPLACES {
    space: m.space, id: id, status: CASE at % 2 WHEN 0 THEN 'LIKELY' ELSE 'REJECTED' END,
    earlierFrom: 0, earlierTo: size(m.text), laterFrom: 0, laterTo: size(later.text), validFrom: later.occurredAt,
    recordedAt: datetime({epochMillis: toInteger(m.markTimes[at])}),
    expiredAt: CASE WHEN at + 1 < size(m.markTimes) THEN datetime({epochMillis: toInteger(m.markTimes[at + 1])}) END
  }]->(m)
}
REMOVE m.laterNoteId, m.markTimes
