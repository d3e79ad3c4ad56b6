UNWIND $kinds AS kind
MATCH (d:Document {space: $space, kind: kind})
USING INDEX SEEK d:Document(space, kind, recordedAt)
WHERE d.recordedAt IS NOT NULL
RETURN collect(d.id) AS ids
