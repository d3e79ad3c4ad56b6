MATCH (other:Entity {space: $space})
USING INDEX SEEK other:Entity(space, normalName)
WHERE other.normalName IS NOT NULL AND any(word IN split(other.normalName, ' ') WHERE word IN $words)
RETURN other.name AS name, coalesce(other.stated, false) OR EXISTS { (other)<-[:SUBJECT]-() } AS known
