UNWIND $ids AS id
MATCH (m:Memory {space: $space, id: id})-[:PART_OF]->(d:Document)
USING INDEX m:Memory(space, id)
RETURN <<fragments/memory-fields>> AS memory, d.key AS documentKey, d.tags AS tags,
  COLLECT {
    MATCH (d)-[:PREVIOUSLY_TAGGED]->(v:DocumentVersion)
    RETURN {tags: v.tags, until: v.expiredAt} ORDER BY v.expiredAt
  } AS earlierTags
