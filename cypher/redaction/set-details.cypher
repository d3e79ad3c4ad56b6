UNWIND $rows AS row
MATCH (a:Assertion {space: $space, id: row.id})
USING INDEX SEEK a:Assertion(space, id)
SET a.detail = row.detail
