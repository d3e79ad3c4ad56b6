// With no $laterNoteId it lifts the mark.
WITH $id AS id
<<fragments/kept-by-id>>
MATCH (d)<-[:PART_OF]-(m)
WITH m, coalesce(m.markTimes, []) AS times, coalesce($laterNoteId, m.laterNoteId) AS laterNoteId
WHERE m.expiredAt IS NULL AND (size(times) % 2 = 0) = ($laterNoteId IS NOT NULL)
SET m.markTimes = times + toInteger($recordedAt), m.laterNoteId = laterNoteId
RETURN collect(m.id) AS ids
