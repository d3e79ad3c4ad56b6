UNWIND $ids AS id
<<fragments/entity-by-id>>
OPTIONAL MATCH (e)<-[:ALIAS_OF]-(a:Alias)
DETACH DELETE a, e
