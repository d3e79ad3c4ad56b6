UNWIND $hashes AS hash
MATCH (t:Tombstone {space: $space, id: hash})
USING INDEX t:Tombstone(space, id)
RETURN hash
