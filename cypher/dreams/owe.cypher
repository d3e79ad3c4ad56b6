MATCH (s:Space {space: $space})
SET s.dreamOwedAt = datetime({epochMillis: toInteger($at)})
