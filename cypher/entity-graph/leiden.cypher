CALL gds.leiden.stream($name, {
  relationshipWeightProperty: 'weight', seedProperty: $seed, gamma: $gamma, maxLevels: 10, randomSeed: 1,
  concurrency: 1, logProgress: false
}) YIELD nodeId, communityId
RETURN collect(gds.util.asNode(nodeId).id) AS ids, collect(communityId) AS labels
