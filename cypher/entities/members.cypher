UNWIND $ids AS id
<<fragments/entity-by-id>>
<<fragments/members>>
RETURN id, collect(member.id) AS memberIds
