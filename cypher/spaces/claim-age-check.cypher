MATCH (s:Space {space: $space})
SET s.ageCheckedAt = datetime({epochMillis: toInteger($now)})
