// With the names in each that are known to mean some other entity.
CALL db.index.fulltext.queryNodes('memory_terms', $lucene) YIELD node AS m
WHERE m.space = $space AND EXISTS { (m)-[:PART_OF]->() }
RETURN m {.id, .documentId, .title, .speaker, .text} AS passage, COLLECT {
  MATCH (m)-[mention:MENTIONS]->(other) WHERE NOT other.id IN $ids
  UNWIND mention.forms AS form
  RETURN form
} AS othersNames
