<<fragments/dependants>>
WHERE x.expiredAt IS NULL
WITH x, x.state AS before
SET x.state = 'SUPERSEDED', x.expiredAt = datetime({epochMillis: toInteger($recordedAt)})
WITH x, before
<<fragments/invalidate-cache>>
RETURN x.id AS id, before
