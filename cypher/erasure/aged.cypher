// A text that is kept up to date keeps its first date, so it is as old as its last change.
WITH datetime({epochMillis: toInteger($before)}) AS before
RETURN COLLECT {
  MATCH (d:Document {space: $space})
  USING INDEX SEEK d:Document(space, id)
  WHERE d.id IS NOT NULL
  WITH d, COLLECT {
    MATCH (d)<-[:PART_OF]-(m) WHERE CASE d.form WHEN 'TEXT' THEN m.expiredAt ELSE m.occurredAt END < before RETURN m.id
  } AS passageIds
  WITH d, passageIds, CASE
    WHEN d.form <> 'TEXT' AND EXISTS { (d)<-[:PART_OF]-() } THEN size(passageIds) = COUNT { (d)<-[:PART_OF]-() }
    WHEN d.recordedAt > d.createdAt THEN d.recordedAt < before
    ELSE d.occurredAt < before
  END AS whole
  WHERE whole OR size(passageIds) > 0
  RETURN {id: d.id, whole: whole, passageIds: passageIds} LIMIT toInteger($documents)
} AS documents, COLLECT {
  MATCH (a:Assertion {space: $space})
  USING INDEX SEEK a:Assertion(space, id)
  WHERE a.id IS NOT NULL AND a.origin = 'ASSERTED' AND a.recordedAt < before
  RETURN <<fragments/doomed-assertion>> LIMIT toInteger($assertions)
} AS assertions
