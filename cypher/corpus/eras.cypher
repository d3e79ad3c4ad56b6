UNWIND $spaces AS space
MATCH (s:Space {space: space})
RETURN space, s.id AS ownerId, coalesce(s.erasures, 0) AS erasures
