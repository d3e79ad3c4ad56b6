// Each root entity e that leads somewhere, with its current passages, those of them whose document is about it, and the
// entities that share a fact with it. One entity at a time, so that the memory needed doesn't grow with the space.
MATCH (e:Entity {space: $space})
USING INDEX SEEK e:Entity(space, id)
WHERE e.id IS NOT NULL AND NOT e.merged
<<fragments/ties-of-entity>>
WITH e, ties, COLLECT { MATCH (e)-[f:FACT WHERE f.expiredAt IS NULL]-(other) WHERE other <> e RETURN DISTINCT other } AS others
WHERE size(ties) > 1 OR size(others) > 0
WITH *, size(ties) + size(others) AS degree
