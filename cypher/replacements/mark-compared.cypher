// It takes the space's lock before it looks, and never goes back.
MATCH (s:Space {space: $space, id: $ownerId})
SET s.revision = s.revision + 0
WITH s WHERE [coalesce(s.comparedRevision, 0), coalesce(s.comparedId, '')] < [toInteger($revision), $id]
SET s.comparedRevision = toInteger($revision), s.comparedId = $id
