UNWIND $rows AS row
WITH row, row.id AS id
<<fragments/entity-by-id>>
SET e.rank = row.rank, e.specificity = row.specificity
