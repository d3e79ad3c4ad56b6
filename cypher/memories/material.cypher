UNWIND $ids AS id
MATCH (m:Memory {space: $space, id: id})
USING INDEX SEEK m:Memory(space, id)
WHERE m.state = 'ACTIVE' AND NOT <<fragments/working-kind>> AND EXISTS { (m)-[:PART_OF]->() }
RETURN <<fragments/memory-fields>> AS memory, m.topics AS topics, COLLECT {
  MATCH (m)<-[r:REPLACES]-()
  WHERE r.status IN ['LIKELY', 'CONFIRMED'] AND <<fragments/replacement-in-view>>
  RETURN {from: r.earlierFrom, to: r.earlierTo}
} AS replaced
