WITH $id AS id
<<fragments/entity-by-id>>
MATCH (e)-[own:MERGED_INTO WHERE own.expiredAt IS NULL]->(target)
SET own.expiredAt = datetime({epochMillis: toInteger($recordedAt)})
WITH e, target
<<fragments/members>>
SET member.rootId = e.id, member.merged = member <> e
RETURN DISTINCT target.id AS intoId
