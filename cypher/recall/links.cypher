// Where some passages and a question's names lead: their entities, the far ends of the named ones' facts, and all their passages.
CALL () {
  CALL () {
    UNWIND $normalNames AS normalName
    MATCH (e:Entity {space: $space, normalName: normalName})
    USING INDEX e:Entity(space, normalName)
    RETURN e
    UNION
    UNWIND $normalNames AS normalName
    MATCH (a:Alias {space: $space, normalName: normalName})-[:ALIAS_OF]->(e)
    USING INDEX a:Alias(space, normalName)
    RETURN e
    UNION
    UNWIND $entityIds AS id
    <<fragments/entity-by-id>>
    RETURN e
  }
  WITH DISTINCT e.rootId AS id
  <<fragments/entity-by-id>>
  MATCH (e)-[f:FACT]-(other)
  WHERE <<fragments/fact-in-view>>
  WITH f, other, f.predicate IN $predicates OR any(term IN $terms WHERE toLower(f.predicate) CONTAINS term) AS asked
  ORDER BY asked DESC, f.sortKey DESC LIMIT toInteger($mostFacts)
  RETURN collect([other.id, asked, COLLECT {
    UNWIND f.assertionIds[-toInteger($mostHolders)..] AS id
    MATCH (a:Assertion {space: $space, id: id})
    USING INDEX a:Assertion(space, id)
    WHERE a.recordedAt.epochMillis <= $view.knownAt
    OPTIONAL MATCH (a)-[quote:DERIVED_FROM WHERE quote.from IS NOT NULL]->(m)
    RETURN [a.observedAt.epochMillis, m.id]
  }]) AS facts
}
CALL (facts) {
  CALL (facts) {
    UNWIND $memoryIds AS memoryId
    MATCH (m:Memory {space: $space, id: memoryId})
    USING INDEX m:Memory(space, id)
    CALL (m) {
      MATCH (m)-[:MENTIONS]->(named)
      RETURN named, false AS isTopic
      UNION ALL
      MATCH (m)-[:PART_OF]->()-[about:ABOUT WHERE about.expiredAt IS NULL]->(named)
      RETURN named, true AS isTopic
    }
    RETURN named.rootId AS id, [memoryId, isTopic] AS lead
    UNION ALL
    UNWIND facts AS fact
    RETURN fact[0] AS id, null AS lead
  }
  WITH id, collect(lead) AS leads
  <<fragments/entity-by-id>>
  WHERE e.type <> 'VALUE'
  CALL (e) {
    <<fragments/members>>
    RETURN collect(member) AS members, sum(COUNT { (member)<-[:MENTIONS]-() }) AS mentions
  }
  RETURN collect([
    id, e.name, leads,
    COLLECT {
      UNWIND members AS member
      MATCH (member)<-[about:ABOUT WHERE about.expiredAt IS NULL]-(d)
      RETURN d.id LIMIT toInteger($mostHolders)
    },
    CASE WHEN mentions > $mostHolders THEN [] ELSE COLLECT {
      UNWIND members AS member
      MATCH (member)<-[:MENTIONS]-(m)
      RETURN m.id
    } END
  ]) AS entities
}
RETURN facts, entities
