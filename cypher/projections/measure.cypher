CALL () {
  <<fragments/current-memories>>
  RETURN count(m) AS passages
}
CALL () {
  <<fragments/entity-ties>>
  RETURN count(e) AS entities, sum(2 * size(ties) + size(others)) AS edges,
    coalesce(percentileDisc(degree, $hubPercentile), 1) AS hubDegree
}
RETURN passages, passages + entities AS nodes, edges, hubDegree
