// What some passages state, by triple. A triple that has ended or been retracted comes with its facts, and its rivals'.
UNWIND $memoryIds AS id
MATCH (m:Memory {space: $space, id: id})<-[quote:DERIVED_FROM]-(a:Assertion)
USING INDEX SEEK m:Memory(space, id)
WHERE quote.from IS NOT NULL AND a.recordedAt.epochMillis <= $view.knownAt
WITH m, quote, a, coalesce(a.expiredAt.epochMillis <= $view.knownAt, false) AS withdrawn
WHERE NOT withdrawn OR a.retractedIn IS NOT NULL
// Facts join the entities that stood for an assertion's own at the time.
CALL (a) {
  MATCH (a)-[side:SUBJECT|OBJECT]->(named)
  MATCH (named) (()-[merges:MERGED_INTO WHERE merges.recordedAt.epochMillis <= $view.knownAt
    AND coalesce(merges.expiredAt.epochMillis > $view.knownAt, true)]->())* (root)
  WITH type(side) AS side, root ORDER BY size(merges)
  RETURN last(collect(CASE side WHEN 'SUBJECT' THEN root END)) AS subject,
    last(collect(CASE side WHEN 'OBJECT' THEN root END)) AS object
}
WITH subject, a.predicate AS predicate, object,
  collect({memoryId: m.id, quote: quote {.from, .to}, assertion: <<fragments/assertion-fields>>}) AS statements,
  collect(CASE WHEN withdrawn THEN a.expiredAt.epochMillis END) AS retractions,
  collect(CASE WHEN NOT withdrawn AND a.modality IS NULL THEN a.id END) AS stated
CALL (predicate) {
  MATCH (p:Predicate {space: $space, name: predicate})
  USING INDEX SEEK p:Predicate(space, name)
  WHERE p.recordedAt.epochMillis <= $view.knownAt AND coalesce(p.expiredAt.epochMillis > $view.knownAt, true)
  RETURN head(collect(p {.singleValued, .symmetric})) AS defined
}
WITH *, coalesce(defined, $builtIn[predicate], {singleValued: false, symmetric: false}) AS rules
WITH *, [[subject, object]] + CASE WHEN rules.symmetric THEN [[object, subject]] ELSE [] END AS pairs
CALL (predicate, pairs, retractions) {
  UNWIND pairs AS pair
  WITH pair[0].id AS subjectId, pair[1].id AS objectId
  MATCH ()-[f:FACT {space: $space, predicate: predicate, subjectId: subjectId, objectId: objectId}]->()
  USING INDEX SEEK f:FACT(space, predicate, subjectId, objectId)
  WHERE f.recordedAt.epochMillis <= $view.knownAt
    AND (coalesce(f.expiredAt.epochMillis > $view.knownAt, true) OR f.expiredAt.epochMillis IN retractions)
  RETURN collect(f) AS own
}
// What is stated and is in no fact has been denied by a "never".
WITH *, [id IN stated WHERE none(f IN own WHERE id IN f.assertionIds)] AS unsupported
WITH *, CASE WHEN size(unsupported) > 0 AND EXISTS {
  MATCH (object)<-[:MERGED_INTO*0..]-()<-[:OBJECT]-(never) WHERE never.modality = 'NEVER' AND never.predicate = predicate
} THEN unsupported ELSE [] END AS denied
CALL (subject, predicate, object, pairs, rules, retractions, denied, own) {
  WITH * WHERE size(retractions) + size(denied) > 0 OR any(f IN own WHERE f.validTo.epochMillis <= $view.validLast)
  CALL (subject, predicate, object, pairs, rules, own) {
    UNWIND own AS f
    RETURN f
    UNION
    UNWIND CASE WHEN rules.singleValued THEN pairs ELSE [] END AS pair
    WITH pair[0].id AS subjectId
    MATCH ()-[f:FACT {space: $space, predicate: predicate, subjectId: subjectId}]->()
    USING INDEX SEEK f:FACT(space, predicate, subjectId, objectId)
    WHERE f.objectId IS NOT NULL
    RETURN f
    UNION
    UNWIND CASE WHEN rules.singleValued AND rules.symmetric THEN [subject, object] ELSE [] END AS holder
    MATCH (holder)<-[f:FACT]-()
    WHERE f.predicate = predicate
    RETURN f
    UNION
    WITH $builtIn[predicate].opposite AS opposite, subject.id AS subjectId, object.id AS objectId
    MATCH ()-[f:FACT {space: $space, predicate: opposite, subjectId: subjectId, objectId: objectId}]->()
    USING INDEX SEEK f:FACT(space, predicate, subjectId, objectId)
    RETURN f
  }
  WITH f, f IN own AS isOwn, (<<fragments/fact-in-view>>) AS holds
  WHERE isOwn OR holds
  WITH f, isOwn, holds, f {
    .assertionIds,
    asOf: CASE WHEN f.expiredAt.epochMillis <= $view.knownAt THEN f.expiredAt.epochMillis - 1 ELSE $view.knownAt END
  } AS fact
  <<fragments/evidence>>
  WITH * ORDER BY f.sortKey
  RETURN collect({
    fact: <<fragments/fact-fields>>,
    subject: startNode(f).name, object: endNode(f).name, isOwn: isOwn, holds: holds, evidence: evidence
  }) AS facts
}
RETURN subject.id AS subjectId, predicate, object.id AS objectId, rules.singleValued AS singleValued,
  rules.symmetric AS symmetric, statements, facts, denied AS deniedIds
