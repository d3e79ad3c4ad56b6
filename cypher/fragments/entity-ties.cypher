// Each root entity e that leads somewhere, with its current passages, those of them whose document is about it, and the
// entities that share a fact with it. One entity at a time, so that the memory needed doesn't grow with the space.
MATCH (e:Entity {space: $space})
USING INDEX SEEK e:Entity(space, id)
WHERE e.id IS NOT NULL AND NOT e.merged
CALL (e) {
  <<fragments/members>>
  CALL (member) {
    MATCH (member)<-[:MENTIONS]-(m)
    WHERE m.expiredAt IS NULL AND EXISTS { (m)-[:PART_OF]->() }
    RETURN m, false AS onTopic
    UNION ALL
    MATCH (member)<-[about:ABOUT WHERE about.expiredAt IS NULL]-()<-[:PART_OF]-(m)
    WHERE m.expiredAt IS NULL
    RETURN m, true AS onTopic
  }
  WITH m, max(onTopic) AS onTopic
  RETURN collect({passage: m, onTopic: onTopic}) AS ties
}
WITH e, ties, COLLECT { MATCH (e)-[f:FACT WHERE f.expiredAt IS NULL]-(other) WHERE other <> e RETURN DISTINCT other } AS others
WHERE size(ties) > 1 OR size(others) > 0
WITH *, size(ties) + size(others) AS degree
