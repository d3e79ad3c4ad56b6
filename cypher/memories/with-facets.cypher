// `properties` reads a node's store once. A document's fields come with its first row only.
UNWIND $ids AS id
MATCH (m:Memory {space: $space, id: id})-[:PART_OF]->(d:Document)
USING INDEX SEEK m:Memory(space, id)
WITH d, collect(properties(m)) AS memories
WITH properties(d) AS p, <<fragments/earlier-tags>> AS earlierTags, memories
UNWIND range(0, size(memories) - 1) AS at
WITH memories[at] AS m, CASE at WHEN 0 THEN CASE WHEN $described THEN p {
  .id, .key, .tags, .form, .kind, .title, .metadata, .timeZone, .turnCount, .length, .precision, .utcOffsetMinutes, earlierTags,
  occurredAt: p.occurredAt.epochMillis, recordedAt: p.recordedAt.epochMillis
} ELSE p {.id, .key, .tags, earlierTags} END END AS document
RETURN document, m.id AS id, m.kind AS kind, m.documentId AS documentId, m.position AS position, m.revision AS revision,
  m.text AS text, m.leading AS leading, m.trailing AS trailing, m.title AS title, m.headings AS headings, m.turn AS turn,
  m.turnKey AS turnKey, m.speaker AS speaker, m.speakerKey AS speakerKey, m.role AS role, m.timeStated AS timeStated,
  m.precision AS precision, m.utcOffsetMinutes AS utcOffsetMinutes, m.quarantine AS quarantine, m.released AS released,
  m.archivings AS archivings,
  m.occurredAt.epochMillis AS occurredAt, m.recordedAt.epochMillis AS recordedAt, m.expiredAt.epochMillis AS expiredAt
