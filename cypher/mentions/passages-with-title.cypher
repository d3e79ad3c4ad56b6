// Those that are still to be read will find the title themselves.
UNWIND $titles AS title
CALL db.index.fulltext.queryNodes('memory_terms', title.lucene) YIELD node AS m
WHERE m.space = $space AND m.expiredAt IS NULL AND m.linked
  AND NOT EXISTS { (m)-[mention:MENTIONS WHERE title.form IN mention.forms]->() }
  AND NOT EXISTS { (m)-[:PART_OF]->()-[about:ABOUT WHERE about.form = title.form]->() }
RETURN collect(DISTINCT m.id) AS ids
