MATCH (j:Job {space: $space})
USING INDEX j:Job(space, kind)
WHERE j.kind IS NOT NULL
RETURN count(CASE WHEN j.state <> 'FAILED' AND j.lane <> 'dream' THEN 1 END) AS pending,
  count(CASE WHEN j.state = 'FAILED' THEN 1 END) AS failed,
  collect(DISTINCT j.error)[..10] AS problems
