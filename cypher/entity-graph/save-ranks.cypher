UNWIND $rows AS row
WITH row, row[0] AS id
<<fragments/entity-by-id>>
SET e.rank = row[1], e.specificity = row[2]
