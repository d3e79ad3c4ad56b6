MATCH (m:Memory {space: $space})
USING INDEX SEEK m:Memory(space, revision)
// The passages of a large erased document outlast it by a job.
WHERE m.revision >= $from AND EXISTS { (m)-[:PART_OF]->() }
RETURN collect(m.id) AS ids, collect(m.revision) AS revisions
