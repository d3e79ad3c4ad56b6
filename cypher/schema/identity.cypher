MATCH (s:Schema {id: 'reverie'})
RETURN s.version AS version, s.secret AS secret
