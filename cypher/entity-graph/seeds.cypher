CALL gds.graph.nodeProperty.stream($name, $seed, ['*'], {concurrency: 1, logProgress: false}) YIELD nodeId, propertyValue
RETURN collect(gds.util.asNode(nodeId).id) AS ids, collect(propertyValue) AS labels
