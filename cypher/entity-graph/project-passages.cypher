<<fragments/entity-ties>>
UNWIND [tie IN ties | tie.passage] + others AS other
WITH gds.graph.project(
  $name, e, other, {}, {undirectedRelationshipTypes: ['*'], readConcurrency: 1, logProgress: false}
) AS projected
RETURN coalesce(projected.nodeCount, 0) AS nodes, coalesce(projected.relationshipCount, 0) AS edges
