UNWIND $ids AS id
<<fragments/entity-by-id>>
<<fragments/members>>
MATCH (member)-[mark:DISTINCT_FROM WHERE mark.expiredAt IS NULL]-(other:Entity)
RETURN id, collect(DISTINCT other.rootId) AS rootIds
