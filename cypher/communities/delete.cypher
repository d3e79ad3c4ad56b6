UNWIND $ids AS id
<<fragments/community-by-id>>
DETACH DELETE c
