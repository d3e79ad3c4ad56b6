UNWIND $ids AS id
MATCH (m:Memory {space: $space, id: id})-[:PART_OF]->(d:Document)
USING INDEX m:Memory(space, id)
RETURN <<fragments/memory-fields>> AS memory, d.key AS documentKey, d.tags AS tags,
  <<fragments/earlier-tags>> AS earlierTags
