CALL gds.articulationPoints.stream($name, {concurrency: 1, logProgress: false}) YIELD nodeId
WITH gds.util.asNode(nodeId) AS m WHERE m:Memory
RETURN collect(m.id) AS ids
