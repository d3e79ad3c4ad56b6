// The SET takes the space's lock, which is held until the commit.
MERGE (s:Space {space: $space})
ON CREATE SET s.id = randomUUID(), s.salt = randomUUID(), s.revision = 0, s.hasTombstones = false
