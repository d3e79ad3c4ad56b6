// Newest first. The cursor is a passage's time, padded, and its id.
UNWIND $ids AS id
<<fragments/entity-by-id>>
CALL (e) {
  <<fragments/members>>
  MATCH (member)<-[:MENTIONS]-(m:Memory)
  WHERE m.recordedAt.epochMillis <= $knownAt AND coalesce(m.expiredAt.epochMillis > $knownAt, true)
    AND EXISTS { (m)-[:PART_OF]->() }
  WITH DISTINCT m
  WITH m.id AS memoryId, toString(5000000000000000 - m.occurredAt.epochMillis) + m.id AS cursor
  WHERE cursor > $after
  ORDER BY cursor LIMIT toInteger($limit)
  RETURN collect({id: memoryId, cursor: cursor}) AS items
}
RETURN id, items
