// Only the entities whose figures have moved by more than $tolerance of themselves.
CALL () {
  <<fragments/current-memories>>
  RETURN count(m) AS passages
}
CALL gds.pageRank.stream($name, {relationshipWeightProperty: 'weight', concurrency: 1, logProgress: false})
YIELD nodeId, score
WITH passages, gds.util.asNode(nodeId) AS e, score
<<fragments/ties-of-entity>>
WITH e, score, log((2.0 + passages) / (1 + size(ties))) / log(2.0 + passages) AS specificity
WHERE e.rank IS NULL OR abs(e.rank - score) > $tolerance * score OR abs(e.specificity - specificity) > $tolerance * specificity
RETURN e.id AS id, score AS rank, specificity
