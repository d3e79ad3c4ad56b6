// What `fact` rested on at its `asOf`, in the order in which it was said. An asserted one quotes nothing.
CALL (fact) {
  UNWIND fact.assertionIds AS id
  MATCH (a:Assertion {space: $space, id: id})
  USING INDEX SEEK a:Assertion(space, id)
  WHERE a.recordedAt.epochMillis <= fact.asOf AND coalesce(a.expiredAt.epochMillis > fact.asOf, true)
    AND ($withAsserted OR a.origin <> 'ASSERTED')
  OPTIONAL MATCH (a)-[quote:DERIVED_FROM WHERE quote.from IS NOT NULL]->(m:Memory)
  WITH DISTINCT a.observedAt.epochMillis AS observedAt, m, quote.from AS from, quote.to AS to
  ORDER BY observedAt, m.recordedAt, m.position, m.id, from, to LIMIT toInteger($first)
  RETURN collect({observedAt: observedAt, memoryId: m.id, from: from, to: to}) AS evidence
}
