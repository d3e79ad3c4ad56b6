CALL db.index.fulltext.queryNodes('memory_terms', $lucene) YIELD node AS m
WHERE m.space = $space AND NOT <<fragments/working-kind>> AND EXISTS { (m)-[:PART_OF]->() }
RETURN m.id AS id, [coalesce(m.speaker, ''), m.text] AS texts, COLLECT {
  MATCH (m)-[mention:MENTIONS]->(other) WHERE NOT other.id IN $ids
  UNWIND mention.forms AS form
  RETURN <<fragments/other-name>>
} AS others
