// These entities are about to be deleted. A community that is left with fewer than two members goes too.
UNWIND $ids AS id
<<fragments/entity-by-id>>
MATCH (e)-[:MEMBER_OF]->()-[:CHILD_OF*0..1]->(c)
WITH c, count(e) AS leaving
WITH c, c.size - leaving AS size
SET c.size = size
WITH c WHERE size < 2
DETACH DELETE c
