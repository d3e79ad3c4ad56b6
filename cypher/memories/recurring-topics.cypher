<<fragments/current-memories>>
UNWIND m.topics AS topic
WITH topic, collect(m.id) AS ids, count(DISTINCT [m.documentId, date(m.occurredAt)]) AS occasions
WHERE occasions >= $fewest
RETURN topic, ids[..toInteger($mostPassages)] AS ids ORDER BY occasions DESC, topic LIMIT toInteger($limit)
