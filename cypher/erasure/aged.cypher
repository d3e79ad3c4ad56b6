WITH datetime({epochMillis: toInteger($before)}) AS before
RETURN COLLECT {
  MATCH (d:Document {space: $space})
  USING INDEX SEEK d:Document(space, id)
  WHERE d.id IS NOT NULL AND (
    EXISTS { (d)<-[:PART_OF]-(m) WHERE m.occurredAt < before } OR (d.occurredAt < before AND NOT EXISTS { (d)<-[:PART_OF]-() })
  )
  RETURN d.id LIMIT toInteger($documents)
} AS documentIds, COLLECT {
  MATCH (a:Assertion {space: $space})
  USING INDEX SEEK a:Assertion(space, id)
  WHERE a.id IS NOT NULL AND a.origin = 'ASSERTED' AND a.recordedAt < before
  RETURN <<fragments/doomed-assertion>> LIMIT toInteger($assertions)
} AS assertions
