// Where some passages and entities lead: the passages' entities, and the documents and passages of them all.
CALL () {
  UNWIND $memoryIds AS memoryId
  MATCH (m:Memory {space: $space, id: memoryId})
  USING INDEX SEEK m:Memory(space, id)
  CALL (m) {
    MATCH (m)-[:MENTIONS]->(named)
    RETURN named, false AS isTopic
    UNION ALL
    MATCH (m)-[:PART_OF]->()-[about:ABOUT WHERE about.expiredAt IS NULL]->(named)
    RETURN named, true AS isTopic
  }
  RETURN named.rootId AS id, {memoryId: memoryId, isTopic: isTopic} AS lead
  UNION ALL
  UNWIND $entityIds AS id
  RETURN id, null AS lead
}
WITH id, collect(lead) AS leads
<<fragments/entity-by-id>>
WHERE e.type <> 'VALUE'
CALL (e) {
  <<fragments/members>>
  RETURN collect(member) AS members, sum(COUNT { (member)<-[:MENTIONS]-() }) AS mentions
}
RETURN id, e.name AS name, leads,
  COLLECT {
    UNWIND members AS member
    MATCH (member)<-[about:ABOUT WHERE about.expiredAt IS NULL]-(d)
    RETURN d.id LIMIT toInteger($mostHolders)
  } AS documentIds,
  CASE WHEN mentions > $mostHolders THEN [] ELSE COLLECT {
    UNWIND members AS member
    MATCH (member)<-[:MENTIONS]-(m)
    RETURN m.id
  } END AS memoryIds
