// r was the verdict at $knownAt, and its later passage stood. The passages of a large erased document outlast it by a job.
r.recordedAt.epochMillis <= $knownAt AND coalesce(r.expiredAt.epochMillis > $knownAt, true)
AND coalesce(startNode(r).expiredAt.epochMillis > $knownAt, true) AND startNode(r).quarantine IS NULL
AND all(passage IN [startNode(r), endNode(r)] WHERE EXISTS { (passage)-[:PART_OF]->() })
