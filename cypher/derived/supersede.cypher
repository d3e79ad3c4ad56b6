<<fragments/dependants>>
WHERE x.expiredAt IS NULL
SET x.state = 'SUPERSEDED', x.expiredAt = datetime({epochMillis: toInteger($recordedAt)})
WITH x
<<fragments/vacate-slots>>
RETURN count(x) AS count
