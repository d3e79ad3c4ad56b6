UNWIND $passages AS row
MATCH (m:Memory {space: $space, id: row.id})
USING INDEX SEEK m:Memory(space, id)
SET m += row {.text, .title, .headings, .terms}, m.revision = toInteger($revision), m.indexedIn = null
