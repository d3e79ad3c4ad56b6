OPTIONAL MATCH (s:Schema {id: 'reverie'})
RETURN coalesce(s.version, 0) AS version
