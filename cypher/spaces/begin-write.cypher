<<fragments/locked-space>>
SET s.revision = s.revision + 1, s.changedAt = datetime({epochMillis: toInteger($now)})
<<fragments/recorded-write>>
