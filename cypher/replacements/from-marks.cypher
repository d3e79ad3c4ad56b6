MATCH (d:Document {space: $space, kind: 'NOTE'})<-[:PART_OF]-(m)
USING INDEX SEEK d:Document(space, kind, recordedAt)
WHERE d.recordedAt IS NOT NULL AND m.markTimes IS NOT NULL
<<fragments/marks-as-replacements>>
