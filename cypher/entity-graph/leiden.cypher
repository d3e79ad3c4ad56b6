// With a seedProperty, GDS 2.13 reports most of a large graph as one community.
CALL gds.leiden.stream($name, {
  relationshipWeightProperty: 'weight', gamma: $gamma, maxLevels: 10, randomSeed: 1,
  concurrency: 1, logProgress: false
}) YIELD nodeId, communityId
RETURN collect(gds.util.asNode(nodeId).id) AS ids, collect(communityId) AS labels
