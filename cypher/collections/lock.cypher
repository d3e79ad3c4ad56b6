// The one Schema node orders changes of the active collection between processes.
MATCH (s:Schema {id: 'reverie'})
SET s.version = s.version + 0
