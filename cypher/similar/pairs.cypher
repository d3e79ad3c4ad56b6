// The pairs with one of $verdicts that are still two entities, and not marked as distinct. Most alike first.
UNWIND $verdicts AS verdict
MATCH (a)-[s:SIMILAR_TO {space: $space, verdict: verdict}]->(b)
USING INDEX SEEK s:SIMILAR_TO(space, verdict)
WHERE NOT a.merged AND NOT b.merged AND NOT EXISTS { (a)-[mark:DISTINCT_FROM WHERE mark.expiredAt IS NULL]-(b) }
WITH a, b, s ORDER BY s.cosine DESC, a.id, b.id SKIP toInteger($offset) LIMIT toInteger($limit)
RETURN a.id AS id, b.id AS otherId, s.cosine AS cosine
