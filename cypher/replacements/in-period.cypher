MATCH ()-[r:REPLACES {space: $space}]->(earlier)
USING INDEX SEEK r:REPLACES(space, validFrom)
WHERE r.validFrom >= datetime({epochMillis: toInteger($from)}) AND r.validFrom <= datetime({epochMillis: toInteger($to)})
  AND r.status IN $statuses AND coalesce(earlier.expiredAt.epochMillis > $knownAt, true)
  AND <<fragments/replacement-in-view>>
// A quote goes out of date once.
WITH r AS own, earlier
WHERE own.status = 'REJECTED' OR NOT EXISTS {
  MATCH (earlier)<-[r:REPLACES]-()
  WHERE r.status IN ['LIKELY', 'CONFIRMED'] AND r.validFrom < own.validFrom
    AND r.earlierFrom < own.earlierTo AND own.earlierFrom < r.earlierTo AND <<fragments/replacement-in-view>>
}
WITH own AS r ORDER BY r.validFrom DESC, r.id SKIP toInteger($offset) LIMIT toInteger($limit)
RETURN <<fragments/replacement-fields>> AS replacement
