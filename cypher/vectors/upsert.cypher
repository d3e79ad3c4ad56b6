// The set's lock is held until the commit, so sequence numbers become visible in order.
MERGE (s:VectorSet {collection: $collection, space: $space})
// A set that is made anew must count on from above any number that a server remembers.
ON CREATE SET s.sequence = timestamp() * 1000, s.size = 0
SET s.sequence = s.sequence + size($points)
WITH s, s.sequence - size($points) + 1 AS first
UNWIND range(0, size($points) - 1) AS at
WITH s, first + at AS sequence, $points[at] AS point
MERGE (v:Vector {collection: $collection, space: $space, id: point.id})
WITH s, v, sequence, point, v.sequence IS NULL AS isNew
SET v.sequence = sequence, v.values = point.values, v.digest = point.digest, v.facets = point.facets
WITH s, count(DISTINCT CASE WHEN isNew THEN v END) AS added
WITH s, s.size + added AS size
SET s.size = size
