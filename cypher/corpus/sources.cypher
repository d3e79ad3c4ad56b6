// A document's fields come with its first row only.
UNWIND $ids AS id
MATCH (m:Memory {space: $space, id: id})-[:PART_OF]->(d:Document)
USING INDEX SEEK m:Memory(space, id)
WITH d, collect(properties(m)) AS memories
UNWIND range(0, size(memories) - 1) AS at
WITH memories[at] AS m, CASE at WHEN 0 THEN d {.id, .key, .tags, earlierTags: <<fragments/earlier-tags>>} END AS document
RETURN document, m.id AS id, m.kind AS kind, m.documentId AS documentId, m.revision AS revision, m.position AS position,
  m.turn AS turn, m.speaker AS speaker, m.role AS role, m.title AS title, m.text AS text, m.terms AS terms,
  m.precision AS precision, m.utcOffsetMinutes AS utcOffsetMinutes, m.quarantine AS quarantine, m.archivings AS archivings,
  m.occurredAt.epochMillis AS occurredAt, m.recordedAt.epochMillis AS recordedAt, m.expiredAt.epochMillis AS expiredAt
