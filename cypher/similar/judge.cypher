UNWIND $rows AS row
WITH row, row.id AS id
<<fragments/entity-by-id>>
MATCH (e)-[s:SIMILAR_TO]->(other {id: row.otherId})
WHERE s.verdict <> row.verdict
SET s.verdict = row.verdict
RETURN count(s) AS count
