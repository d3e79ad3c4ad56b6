<<fragments/categories>>
  AND c.id IN $ids
MATCH (c)<-[edge:IN_CATEGORY]-(m)
WHERE edge.recordedAt.epochMillis <= $filter.knownAt AND coalesce(edge.expiredAt.epochMillis > $filter.knownAt, true) AND
<<fragments/passes-filter>>
RETURN collect(DISTINCT m.id) AS ids
