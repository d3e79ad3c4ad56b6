MATCH (j:Job {space: $space, kind: $kind})
USING INDEX j:Job(space, kind)
RETURN j.id AS id LIMIT 1
