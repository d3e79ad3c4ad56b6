MERGE (s:Schema {id: 'reverie'})
SET s.version = CASE WHEN s.version > $version THEN s.version ELSE toInteger($version) END
