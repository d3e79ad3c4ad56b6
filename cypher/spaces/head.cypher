MATCH (s:Space {space: $space})
RETURN s.recordedAt AS recordedAt, s.id AS ownerId, s.salt AS salt, s.hasTombstones AS hasTombstones, s.erasures AS erasures
