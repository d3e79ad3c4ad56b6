MATCH (s:Space {space: $space})
RETURN s.recordedAt AS recordedAt, s.id AS ownerId
