UNWIND $facts AS row
WITH row, row.id AS id
<<fragments/fact-by-id>>
SET f += row {.expiredAt, .changedAt, .replacedBy, .assertionIds}
