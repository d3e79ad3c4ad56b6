UNWIND $ids AS id
<<fragments/entity-by-id>>
<<fragments/members>>
WITH id, e, member WHERE member <> e
MATCH (member)-[own:MERGED_INTO WHERE own.expiredAt IS NULL]->()
WITH id, member, own ORDER BY own.recordedAt, member.id
RETURN id, collect({entityId: member.id, rung: own.rung, recordedAt: own.recordedAt})[..toInteger($first)] AS merges
