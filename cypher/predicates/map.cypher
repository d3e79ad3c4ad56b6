MATCH ()-[f:FACT {space: $space, predicate: $name}]->()
USING INDEX SEEK f:FACT(space, predicate, subjectId, objectId)
WHERE f.subjectId IS NOT NULL AND f.objectId IS NOT NULL AND f.expiredAt IS NULL
WITH f, coalesce(f.canonicalPredicate, '') <> coalesce($canonical, '') AS differs
SET f.mappedOn = $basis, f.canonicalPredicate = $canonical
RETURN count(CASE WHEN differs THEN 1 END) AS count
