// The derived memory x is in one of $states, and all that it was made from passes $filter.
x.recordedAt.epochMillis <= $filter.knownAt
AND CASE
  WHEN x.expiredAt.epochMillis <= $filter.knownAt THEN 'SUPERSEDED'
  WHEN size([time IN x.archivings WHERE time <= $filter.knownAt]) % 2 = 1 THEN 'ARCHIVED'
  ELSE 'ACTIVE'
END IN $states
AND NOT ($narrow AND EXISTS {
  MATCH (x)-[:DERIVED_FROM*0..]->(m)
  WHERE CASE WHEN m:Derived THEN m.citesAsserted AND NOT $allowsAsserted ELSE NOT (
    <<fragments/passes-filter>>
  ) END
})
