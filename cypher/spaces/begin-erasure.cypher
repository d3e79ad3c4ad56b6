// The space is locked already. A SET that reads its own property would lock again, and deadlock with a waiting writer.
MATCH (s:Space {space: $space})
WITH s, s.revision + 1 AS revision, coalesce(s.erasures, 0) + 1 AS erasures
SET s.revision = revision, s.erasures = erasures, s.changedAt = datetime({epochMillis: toInteger($now)})
<<fragments/recorded-write>>
