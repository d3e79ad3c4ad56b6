// The far ends of the facts of the entities that a question names, and the passages that state them.
CALL () {
  UNWIND $normalNames AS normalName
  MATCH (e:Entity {space: $space, normalName: normalName})
  USING INDEX SEEK e:Entity(space, normalName)
  RETURN e
  UNION
  UNWIND $normalNames AS normalName
  MATCH (a:Alias {space: $space, normalName: normalName})-[:ALIAS_OF]->(e)
  USING INDEX SEEK a:Alias(space, normalName)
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
RETURN other.id AS otherId, asked, COLLECT {
  UNWIND f.assertionIds[-toInteger($mostHolders)..] AS id
  MATCH (a:Assertion {space: $space, id: id})
  USING INDEX SEEK a:Assertion(space, id)
  WHERE a.recordedAt.epochMillis <= $view.knownAt
  OPTIONAL MATCH (a)-[quote:DERIVED_FROM WHERE quote.from IS NOT NULL]->(m)
  RETURN {observedAt: a.observedAt.epochMillis, memoryId: m.id}
} AS evidence
