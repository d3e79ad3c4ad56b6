UNWIND $entries AS row
MERGE (s:Slot {space: $space, id: row.id})
SET s.basis = row.basis, s.author = row.author, s.erased = null
