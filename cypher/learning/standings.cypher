UNWIND $ids AS id
MATCH (m:Memory {space: $space, id: id})
USING INDEX SEEK m:Memory(space, id)
WITH id,
<<fragments/standing>>
AS standing
WHERE standing IS NOT NULL
RETURN id, standing
