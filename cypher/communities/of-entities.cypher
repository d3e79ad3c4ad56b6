UNWIND $ids AS id
<<fragments/entity-by-id>>
MATCH (e)-[:MEMBER_OF]->(c)
RETURN id, <<fragments/community-fields>> AS community
